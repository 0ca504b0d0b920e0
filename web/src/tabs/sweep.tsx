/** One setting over many values. Each is a job of its own, so all cores take part. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { type Farm, jobFor, withSetting } from "../farm/farm";
import { Field, Form } from "../parts/controls";
import { Curve, type Point } from "../parts/curve";
import { withError } from "../parts/numbers";
import { Rows } from "../parts/page";
import { csv, save } from "../parts/save";
import { Problem, Working } from "../parts/status";
import { useWords } from "../words";
import type { Measured, Model } from "../work/answers";
import type { Reply } from "../work/messages";
import { samplers } from "../work/pool";
import type { TabProps } from "./tab";

const MOST_POINTS = 200;

interface Knob {
  label: string;
  values: string;
  turn: (farm: Farm, value: string) => Farm;
  /** Whether it leaves the mobs as they are, so that a curve of them would be flat. */
  onlyChangesDrops?: boolean;
}

interface Run {
  of: Farm;
  knob: Knob;
  values: string[];
}

function knobsOf(model: Reply<Model> | undefined): Knob[] {
  const knob = (
    label: string,
    key: string,
    values: string,
    form = (value: string): string => value,
  ): Knob => ({
    label,
    values,
    turn: (farm, value) => withSetting(farm, key, form(value)),
  });
  const [x, , z] = model?.answer.box ?? [];
  const isSchematic = /^schematic = /m.test(model?.extras.scene ?? "");
  const params = model?.extras.params ?? [];
  const around = (value: number): string =>
    Number.isFinite(value)
      ? [0.5, 1, 1.5, 2].map((factor) => Math.round(factor * value)).join()
      : "";
  return [
    ...(isSchematic ? [knob("Height", "at", "0..160:32", (y) => `[${x}, ${y}, ${z}]`)] : []),
    ...params.map(([name, value]) =>
      name === "y"
        ? knob("Height", name, `${value}..${Number(value) + 100}:20`)
        : knob(name, name, around(Number(value))),
    ),
    { ...knob("Looting", "looting", "0..3"), onlyChangesDrops: true },
    knob("Version", "version", "1.18.2,1.20.4,1.21,1.21.11,26.3"),
    knob("Server", "server", "vanilla,spigot,paper"),
    knob("Lifetime", "lifetime", "0..1200:200"),
  ];
}

/** Starts a job for each value, and gives what has come back. */
function usePoints(
  run: Run | undefined,
  measure: string | undefined,
): { points: Point[]; isDone: boolean; cancel: () => void } {
  const [points, setPoints] = useState<Point[]>([]);
  const [cancelled, setCancelled] = useState<Run>();
  const isOn = run !== undefined && run !== cancelled;
  useEffect(() => {
    if (!isOn) return undefined;
    setPoints(run.values.map((value) => ({ value })));
    const stops = run.values.map((value, place) => {
      const job = jobFor(run.knob.turn(withSetting(run.of, "measure", measure), value), "rate");
      return samplers.run<{ measure: Measured }>(job, (news) => {
        const point =
          "reply" in news
            ? { rate: news.reply.answer.measure.per_hour }
            : "failure" in news && { problem: news.failure.message };
        if (point) setPoints((before) => before.with(place, { value, ...point }));
      });
    });
    return () => stops.forEach((stop) => stop());
  }, [run, isOn]);
  return {
    points: run ? points : [],
    isDone: !isOn || points.every((own) => own.rate ?? own.problem),
    cancel: () => setCancelled(run),
  };
}

export function Sweep({ farm, model }: TabProps): JSX.Element {
  const { t, maybe, perHour } = useWords();
  const knobs = knobsOf(model);
  const [place, setPlace] = useState(0);
  const [latest, setRun] = useState<Run>();
  const [problem, setProblem] = useState<string>();
  const run = latest?.of === farm ? latest : undefined;
  const farmsMeasure = model?.answer.measure ?? "mobs";
  const measure = farmsMeasure === "mobs" && run?.knob.onlyChangesDrops ? "items" : farmsMeasure;
  const { points, isDone, cancel } = usePoints(run, measure);
  const unit = perHour(model?.names[measure] ?? maybe(measure.replaceAll("_", " ")));
  const knob = knobs[place];

  async function start(text: string): Promise<void> {
    try {
      const { answer } = await samplers.ask<{ values: string[] }>({
        request: { question: "values", vary: `values=${text}` },
        files: [],
      });
      if (answer.values.length > MOST_POINTS)
        throw new Error(t("The page sweeps up to 200 values. The command line does a million."));
      setProblem(undefined);
      setRun(knob && { of: farm, knob, values: answer.values });
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  const label = maybe(run?.knob.label ?? "");
  const rows = points.map(({ value, rate, problem }) => [
    value,
    rate ? withError(rate) : (problem?.split("\n")[0] ?? "…"),
  ]);
  const numbers = points.map(({ value, rate }) => [value, rate?.mean ?? "", rate?.stderr ?? ""]);
  return (
    <>
      <Form action={t("Draw the curve")} onSend={(field) => void start(field("values"))}>
        <Field label={t("Setting")}>
          <select value={place} onChange={(event) => setPlace(Number(event.currentTarget.value))}>
            {knobs.map((own, number) => (
              <option value={number}>{maybe(own.label)}</option>
            ))}
          </select>
        </Field>
        <Field label={t("Values: a,b,c or from..to:step")}>
          <input
            key={knob?.values}
            name="values"
            class="wide"
            required
            defaultValue={knob?.values}
          />
        </Field>
      </Form>
      {problem && <Problem message={problem} />}
      {!isDone && (
        <Working
          share={points.filter((own) => own.rate).length / points.length}
          onCancel={cancel}
        />
      )}
      {points.length > 0 && (
        <>
          <Curve points={points} across={label} up={unit} />
          <Rows
            table={{
              title: t("The band is two standard errors"),
              columns: [label, `>${unit}`],
              rows,
            }}
          />
          <button
            onClick={() =>
              save("sweep.csv", csv([[label, `${measure}_per_hour`, "stderr"], ...numbers]))
            }
          >
            {t("Save numbers")}
          </button>
        </>
      )}
    </>
  );
}
