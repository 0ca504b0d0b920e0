import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { useWords } from "../words/use-words";
import type { InBoth } from "../words/words";
import type { Failure } from "../work/answers";
import { failureOf } from "../work/refusal";
import type { Asked } from "../work/use-ask";
import { withError } from "./numbers";
import { Sentence } from "./sentence";

/** The library calls a value that was set on a farm by its key and its text. */
export const settingAtFault = (failure: Failure | undefined): string | undefined =>
  /^(\w+)=/.exec(failure?.source ?? "")?.[1];

/** Its children are the controls that mend it. */
export function Problem({
  failure,
  children,
}: {
  failure: Failure;
  children?: ComponentChildren;
}): JSX.Element {
  const { t } = useWords();
  const { source, line, what, fix } = failure;
  const key = settingAtFault(failure) ?? failure.option;
  const file = line ? t("{file}, line {line}", { file: source ?? "", line }) : source;
  return (
    <div class="problem" role="alert">
      <p class="place">{key ? <Sentence text={`\`${key}\``} /> : <bdi>{file}</bdi>}</p>
      <p class="what">
        <Sentence text={what} isOfText={line !== null} />
      </p>
      {fix && (
        <p class="fix">
          <Sentence text={fix} isOfText={line !== null} />
        </p>
      )}
      {children && <div class="buttons">{children}</div>}
    </div>
  );
}

interface Attempt {
  /** Does something that may be refused. */
  attempt: (action: () => Promise<unknown>) => void;
  /** Says that it is at work, or why it was refused. */
  notice: JSX.Element | undefined;
}

export function useAttempt(): Attempt {
  const { t, lang } = useWords();
  const [state, setState] = useState<InBoth<Failure> | "busy">();
  const attempt = (action: () => Promise<unknown>): void => {
    setState("busy");
    action().then(
      () => setState(undefined),
      (thrown: unknown) => setState(failureOf(thrown)),
    );
  };
  if (state === "busy")
    return { attempt, notice: <progress class="attempt" aria-label={t("Working")} /> };
  const notice = state && (
    <Problem failure={state[lang]}>
      <button onClick={() => setState(undefined)}>{t("Dismiss")}</button>
    </Problem>
  );
  return { attempt, notice };
}

export function Working({
  share,
  onCancel,
}: {
  share?: number;
  onCancel: () => void;
}): JSX.Element {
  const { t } = useWords();
  return (
    <div class="working">
      {share ? (
        <progress value={share} aria-label={t("Working")} />
      ) : (
        <progress aria-label={t("Working")} />
      )}
      <button onClick={onCancel}>{t("Cancel")}</button>
    </div>
  );
}

export function Stopped({ onAgain }: { onAgain: () => void }): JSX.Element {
  const { t } = useWords();
  return (
    <p class="working">
      {t("Cancelled.")} <button onClick={onAgain}>{t("Run again")}</button>
    </p>
  );
}

/** How far a question has got, or why it has no answer. */
export function Status({ asked }: { asked: Asked<unknown> }): JSX.Element | null {
  const { t } = useWords();
  const { progress, failure } = asked;
  if (failure) return <Problem failure={failure} />;
  if (asked.isStopped) return <Stopped onAgain={asked.again} />;
  if (!asked.isBusy) return null;
  // A run that has all of its samples still has its hints to work out.
  const share = progress && progress.done < progress.total ? progress.done / progress.total : 0;
  return (
    <>
      <Working share={share} onCancel={asked.cancel} />
      {progress?.best_so_far && (
        <p class="fine">
          {t("The best so far gives {rate} per hour.", { rate: withError(progress.best_so_far) })}
        </p>
      )}
    </>
  );
}
