import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { jobFor, nameOf, withScene } from "../farm/farm";
import { Form } from "../parts/controls";
import { withError } from "../parts/numbers";
import { Notes, Sentence } from "../parts/page";
import { save } from "../parts/save";
import { Problem, Status } from "../parts/status";
import { useWords } from "../words";
import type { Advice, Change } from "../work/answers";
import { samplers } from "../work/pool";
import { type TabProps, useQuestion } from "./tab";

/** A gain as people say it: in per cent, or as a factor once the rate has doubled. */
function gainOver(now: number | undefined, gain: number): string {
  if (!now) return "+";
  if (gain < now) return `+${Math.round((100 * gain) / now)}%`;
  const factor = 1 + gain / now;
  return `×${factor.toFixed(factor < 10 ? 1 : 0)}`;
}

export function Improve({ farm, warnings, onChange, onPreview }: TabProps): JSX.Element {
  const { t } = useWords();
  const [asked, ask] = useQuestion<Advice>(farm);
  const [problem, setProblem] = useState<string>();
  const { reply } = asked;

  async function saveWhole(change: Change, number: number): Promise<void> {
    try {
      const { files } = await samplers.ask(
        jobFor(withScene(farm, change.scene), "export", { file: "farm.litematic" }),
      );
      Object.values(files).forEach((bytes) => save(`${nameOf(farm)}-${number}.litematic`, bytes));
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  const row = (change: Change, place: number): JSX.Element => {
    const what = change.what;
    const added = reply?.files[`change-${place + 1}.litematic`];
    return (
      <li>
        <b class="gain">{gainOver(reply?.answer.now.mean, change.gain.mean)}</b>
        <div>
          <p class="what">{what}</p>
          <span class="fine">
            {withError(change.per_hour)} {t("per hour")} · {change.blocks.toLocaleString("en")}{" "}
            {t("blocks")}
          </span>
          <div class="buttons">
            <button onClick={() => onPreview({ title: what, farm: withScene(farm, change.scene) })}>
              {t("Show")}
            </button>
            <button onClick={() => onChange(withScene(farm, change.scene))}>{t("Apply")}</button>
            <button onClick={() => void saveWhole(change, place + 1)}>{t("Save schematic")}</button>
            {added && (
              <button onClick={() => save(`change-${place + 1}.litematic`, added)}>
                {t("Only what changes")}
              </button>
            )}
          </div>
        </div>
      </li>
    );
  };
  return (
    <>
      <p>
        {t(
          "Tries what an expert would, and simulates each change as built. It takes up to thirty times as long as the answer did.",
        )}
      </p>
      <Form action={t("What should I change?")} onSend={() => ask(jobFor(farm, "advise"))} />
      <Status asked={asked} />
      {problem && <Problem message={problem} />}
      {reply?.answer.changes.length === 0 && <h3>{reply.page?.headline}</h3>}
      <ol class="changes">{reply?.answer.changes.map(row)}</ol>
      {reply?.page?.lines.map((line) => (
        <p class="fine">
          <Sentence text={line} />
        </p>
      ))}
      <Notes
        kind="warning"
        texts={reply?.page?.warnings.filter((text) => !warnings.includes(text)) ?? []}
      />
    </>
  );
}
