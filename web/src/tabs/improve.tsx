/** The changes that help, and the plan that makes the best of them together. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { type Farm, hasChange, sampledJob, withChange } from "../farm/farm";
import { newId } from "../farm/files";
import { Form } from "../parts/controls";
import { withError } from "../parts/numbers";
import { Files, Tables } from "../parts/page";
import { save } from "../parts/save";
import { Notes, Sentence } from "../parts/sentence";
import { Status } from "../parts/status";
import { useBench } from "../screens/bench";
import { useWords } from "../words/use-words";
import type { Advice, Change } from "../work/answers";
import type { Reply } from "../work/messages";
import { inLead, knownWarnings, Outdated, useQuestion } from "./question";

/** A gain as people say it: in per cent, or as a factor once the rate has doubled. */
function gainOver(now: number, rate: number): string {
  if (!now) return "+";
  const factor = rate / now;
  return factor < 2
    ? `+${Math.round(100 * (factor - 1))}%`
    : `×${factor.toFixed(factor < 10 ? 1 : 0)}`;
}

interface RowProps {
  of: Farm;
  change: Change;
  /** What its files begin with. */
  stem: string;
  id: string;
  reply: Reply<Advice>;
}

function Row({ of, change, stem, id, reply }: RowProps): JSX.Element {
  const { t, perHour } = useWords();
  const bench = useBench();
  const changed = useMemo(
    () => withChange(of, change.scene, `${id} ${stem}`, change.blocks > 0),
    [id, stem],
  );
  const isApplied = hasChange(bench.farm, `${id} ${stem}`);
  const [whole, difference] = [change.schematic, change.difference].map(
    (name) => reply.files[name ?? ""],
  );
  return (
    <li>
      <b class="gain">{gainOver(reply.answer.now.mean, change.per_hour.mean)}</b>
      <div>
        <p class="what">
          <Sentence text={change.what} />
        </p>
        <span class="fine">
          <b>{withError(change.per_hour)}</b> {perHour(reply.answer.measure.name)} ·{" "}
          {t("blocks to place or dig: {count}", { count: change.blocks.toLocaleString("en") })}
        </span>
        <div class="buttons">
          <button onClick={() => bench.preview({ title: change.what, of, farm: changed })}>
            {t("Show")}
          </button>
          <button disabled={isApplied} onClick={() => bench.change(() => changed)}>
            {t(isApplied ? "Applied" : "Apply")}
          </button>
          {whole && (
            <button onClick={() => save(`${of.name}-${stem}.litematic`, whole)}>
              {t("Save schematic")}
            </button>
          )}
          {difference && (
            <button onClick={() => save(`${stem}.litematic`, difference)}>
              {t("Only what changes")}
            </button>
          )}
        </div>
      </div>
    </li>
  );
}

export function Improve(): JSX.Element {
  const { t } = useWords();
  const bench = useBench();
  const { question, asked, ask } = useQuestion<Advice, string>("advise");
  const { reply } = asked;
  const list = (changes: Change[], name: string): JSX.Element => (
    <ol class={`changes ${name}`}>
      {question &&
        reply &&
        changes.map((change, place) => (
          <Row
            of={question.of}
            change={change}
            stem={`${name}-${place + 1}`}
            id={question.form}
            reply={reply}
          />
        ))}
    </ol>
  );
  return (
    <>
      <p>
        {t(
          "Tries what an expert would, and simulates each change as built. It takes up to fifty times as long as the answer did.",
        )}
      </p>
      <Form
        action={t("What should I change?")}
        onSend={() => ask(newId(), [sampledJob(inLead(bench), "advise")])}
      />
      <Outdated question={question} />
      <Status asked={asked} />
      {reply?.page && (
        <>
          {reply.answer.changes.length === 0 && <h3>{reply.page.headline}</h3>}
          {reply.page.lines.map((line) => (
            <p>
              <Sentence text={line} />
            </p>
          ))}
          {list(reply.answer.changes, "change")}
          {reply.answer.plan.length > 1 && (
            <>
              <h3>{t("The plan")}</h3>
              <p class="fine">
                {t("Each step is made on top of those before it, and its figure is of them all.")}
              </p>
              {list(reply.answer.plan, "plan")}
            </>
          )}
          <Notes kind="hint" texts={reply.page.hints} />
          <Notes
            kind="warning"
            texts={reply.page.warnings.filter((text) => !knownWarnings(bench).includes(text))}
          />
          <details>
            <summary>{t("All that was tried, as tables")}</summary>
            <Tables tables={reply.page.tables} />
          </details>
          <Files asked={asked} name={`${bench.farm.name}-advice`} />
        </>
      )}
    </>
  );
}
