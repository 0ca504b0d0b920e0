import type { JSX } from "preact";

import { useWords } from "../words";
import type { Asked } from "../work/use-ask";

export function Problem({ message }: { message: string }): JSX.Element {
  return (
    <pre class="problem" role="alert">
      {message}
    </pre>
  );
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

/** How far a question has got, or why it has no answer. */
export function Status({ asked }: { asked: Asked<unknown> }): JSX.Element | null {
  const { t } = useWords();
  const { progress, failure } = asked;
  if (failure) return <Problem message={failure.message} />;
  if (asked.isCancelled) {
    return (
      <p class="working">
        {t("Cancelled.")} <button onClick={asked.again}>{t("Run again")}</button>
      </p>
    );
  }
  if (!asked.isBusy) return null;
  return (
    <Working
      share={progress && progress.done / Math.max(1, progress.total)}
      onCancel={asked.cancel}
    />
  );
}
