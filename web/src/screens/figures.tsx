/** The large numbers of an answer. They appear, and tighten, while it is worked out. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { digits } from "../parts/numbers";
import { useWords } from "../words/use-words";
import type { Estimate, Model, Simulation } from "../work/answers";
import { type Bench, useBench } from "./bench";

/** The bar under a rate runs from this share below it to as much above. */
const BAR_SPAN = 0.15;

/**
 * What the user judges by, or else the farm's own drop, or else all items. While a change is rated, it
 * stays what it was, so that a question which is asked meanwhile counts the same.
 */
export function useLead(model: Model | undefined, now: Simulation | undefined): string {
  const last = useRef(now);
  last.current = now ?? last.current;
  const setting = (key: string): unknown => model?.settings.find((own) => own.key === key)?.value;
  if (model && setting("measure") !== undefined) return model.measure;
  const answer = now ?? (last.current?.farm_for === setting("for") ? last.current : undefined);
  const name = answer?.headline.name ?? model?.measure ?? "mobs";
  // Of a save, it is where mobs spawn that matters.
  return name === "mobs" && model?.corner !== null ? "items" : name;
}

/** The farm's rate of a mob, an item or a total, as far as it is known. */
export function rateOf(name: string, { rate, known }: Bench): Estimate | undefined {
  const answer = rate.reply?.answer;
  const { so_far, items_so_far, xp_so_far, measure_so_far } = rate.progress ?? {};
  const totals: Record<string, Estimate | null | undefined> = {
    mobs: answer ? (answer.inside ?? answer).spawns_per_hour : so_far,
    items: answer?.items_per_hour ?? items_so_far,
    xp: answer?.xp_per_hour ?? xp_so_far,
  };
  if (name in totals) return totals[name] ?? undefined;
  if (!answer) return (name === known?.model.measure && measure_so_far) || undefined;
  const own = [answer.measure, answer.headline].find((measured) => measured.name === name);
  return own?.per_hour ?? answer.drops[name];
}

function Figure({
  rate,
  unit,
  isMain,
}: {
  rate?: Estimate;
  unit: string;
  isMain?: boolean;
}): JSX.Element {
  // An early estimate of next to nothing can lie below 0.
  const [mean, error] = rate ? digits({ ...rate, mean: Math.max(0, rate.mean) }) : ["…", ""];
  const width = rate?.mean ? Math.min(1, (2 * rate.stderr) / rate.mean / BAR_SPAN) : 1;
  return (
    <div class={isMain ? "figure main" : "figure"}>
      <div>
        <b>{mean}</b> {rate && rate.stderr > 0 && <span class="error">± {error}</span>}
      </div>
      {isMain && (
        <div class="bar" aria-hidden="true">
          <i style={{ width: `${100 * width}%` }} />
        </div>
      )}
      <span class="unit">{unit}</span>
    </div>
  );
}

export function Figures(): JSX.Element {
  const { t, many, perHour } = useWords();
  const bench = useBench();
  const { lead } = bench;
  const answer = bench.rate.reply?.answer;
  if (answer?.inside && answer.outside) {
    return (
      <div class="figures">
        <Figure
          rate={answer.inside.spawns_per_hour}
          unit={t("mobs per hour inside the farm")}
          isMain
        />
        <Figure rate={answer.outside.spawns_per_hour} unit={t("mobs per hour outside it")} />
        {lead !== "mobs" && <Figure rate={rateOf(lead, bench)} unit={perHour(lead)} />}
      </div>
    );
  }
  const collected = answer?.collected_main;
  const others = ["items", "xp", "mobs"].filter(
    (name) => name !== lead && (name !== "xp" || rateOf(name, bench)?.mean),
  );
  return (
    <div class="figures">
      <Figure rate={rateOf(lead, bench)} unit={perHour(lead)} isMain />
      {collected && (
        <Figure
          rate={collected.per_hour}
          unit={t("{what} into the hoppers", { what: many(collected.name) })}
        />
      )}
      {others.map((name) => (
        <Figure
          rate={rateOf(name, bench)}
          unit={name === "items" ? t("items in all") : many(name)}
        />
      ))}
    </div>
  );
}
