/** One setting over many values. Each is a job of its own, so all cores take part. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type Farm, sampledJob, withSetting } from "../farm/farm";
import { Field, Form } from "../parts/controls";
import { Curve } from "../parts/curve";
import { withError } from "../parts/numbers";
import { Rows } from "../parts/page";
import { Stopped, useAttempt, Working } from "../parts/status";
import { useBench } from "../screens/bench";
import { shownWord } from "../settings/values";
import { useWords } from "../words/use-words";
import type { PointRate, Varied } from "../work/answers";
import { replyTo } from "../work/asks";
import { refusal } from "../work/refusal";
import { begin } from "../work/use-ask";
import { type Knob, knobsOf } from "./knobs";
import { Outdated, useQuestion } from "./question";

const MOST_POINTS = 200;

interface Swept {
  knob: string;
  typed: string;
  measure: string;
  /** Each value, and the farm with it. */
  points: [string, Farm][];
}

async function numbersIn(typed: string): Promise<string[]> {
  const { answer } = await replyTo<Varied>({
    request: { question: "values", vary: `values=${typed}` },
    files: [],
  });
  if (!answer.values.every((value) => Number.isFinite(Number(value))))
    throw refusal("These values must be numbers.", "Write them as 1, 2, 5 or as 0..100:20.");
  return answer.values;
}

function Values({ knob, typed }: { knob: Knob; typed?: string }): JSX.Element {
  const words = useWords();
  if (!knob.choices) {
    return (
      <Field label={words.t("Values, or from..to:step")}>
        <input
          key={knob.name + knob.usual}
          name="values"
          class="wide"
          required
          defaultValue={typed ?? knob.usual}
        />
      </Field>
    );
  }
  const [all, ticked] = knob.choices;
  return (
    <div class="ticks" role="group" aria-label={words.t("Values")}>
      {all.map((value) => (
        <label key={value}>
          <input
            type="checkbox"
            name="values"
            value={value}
            defaultChecked={(typed?.split(",") ?? ticked).includes(value)}
          />{" "}
          {shownWord(value, words)}
        </label>
      ))}
    </div>
  );
}

export function Sweep(): JSX.Element {
  const words = useWords();
  const { t, perHour } = words;
  const { farm, known, lists, lead, change } = useBench();
  const { question, all, ask } = useQuestion<PointRate, Swept>("sweep");
  const { attempt, notice } = useAttempt();
  const knobs = knobsOf(farm, known, lists, words);
  const [name, setName] = useState(question?.form.knob);
  const knob = knobs.find((own) => own.name === name) ?? knobs[0];

  async function start(own: Knob, typed: string[]): Promise<void> {
    const values = own.choices ? typed : await numbersIn(typed.join());
    if (values.length > MOST_POINTS)
      throw refusal("The page sweeps up to 200 values.", "The command line does a million.");
    // Looting leaves the mobs as they are, so that a curve of them would be flat.
    const measure =
      own.name === "looting" && (lead === "mobs" || known?.model.choices.mobs.includes(lead))
        ? "items"
        : lead;
    const points = values.map((value): [string, Farm] => [value, own.turn(farm, value)]);
    const jobs = points.map(([, point]) =>
      sampledJob(withSetting(point, "measure", measure), "rate"),
    );
    ask({ knob: own.name, typed: typed.join(), measure, points }, jobs);
  }

  const swept = question?.form;
  const label = knobs.find((own) => own.name === swept?.knob)?.label ?? swept?.knob ?? "";
  const unit = perHour(swept?.measure ?? lead);
  const points = (swept?.points ?? []).map(([value], place) => ({
    value: shownWord(value, words),
    rate: all[place]?.reply?.answer.measure.per_hour,
  }));
  const hasFailures = all.some((own) => own.failure);
  const rows = points.map(({ value, rate }, place) => [
    value,
    rate ? withError(rate) : all[place]?.isBusy ? "…" : "",
    ...(hasFailures ? [all[place]?.failure?.what ?? ""] : []),
  ]);
  const use = (place: number): JSX.Element => (
    <button
      class="link"
      hidden={Boolean(all[place]?.failure)}
      onClick={() => change((own) => swept?.points[place]?.[1] ?? own)}
    >
      {t("Use")}
    </button>
  );
  return (
    <>
      <Form
        action={t("Draw the curve")}
        onSend={(_, fields) =>
          knob && attempt(() => start(knob, fields.getAll("values").map(String)))
        }
      >
        <Field label={t("Setting")}>
          <select value={knob?.name} onChange={(event) => setName(event.currentTarget.value)}>
            {knobs.map((own) => (
              <option value={own.name}>{own.label}</option>
            ))}
          </select>
        </Field>
        {knob && <Values knob={knob} typed={knob.name === swept?.knob ? swept.typed : undefined} />}
      </Form>
      {notice}
      <Outdated question={question} />
      {all.some((own) => own.isBusy) ? (
        <Working
          share={all.filter((own) => !own.isBusy).length / all.length}
          onCancel={() => all.toReversed().forEach((own) => own.cancel())}
        />
      ) : (
        all.some((own) => own.isStopped) && <Stopped onAgain={() => begin(question?.jobs ?? [])} />
      )}
      {points.length > 0 && (
        <>
          <Curve points={points} across={label} up={unit} />
          <p class="fine">{t("The band is two standard errors.")}</p>
          <Rows
            table={{
              title: label,
              columns: [label, `>${unit}`, ...(hasFailures ? [t("why it has none")] : [])],
              rows,
            }}
            actions={use}
          />
        </>
      )}
    </>
  );
}
