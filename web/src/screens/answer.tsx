/** The one clear answer. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";

import { withError } from "../parts/numbers";
import { Notes, Sentence } from "../parts/sentence";
import { Status } from "../parts/status";
import { useWords } from "../words/use-words";
import type { Place } from "../work/answers";
import { useBench } from "./bench";
import { Figures, rateOf } from "./figures";
import { Mending } from "./mending";

const MOST_DROPS = 6;
const MOST_PLACES = 5;

function ToLight({ places, measure }: { places: Place[]; measure: string }): JSX.Element {
  const { t, perHour } = useWords();
  const { point } = useBench();
  const row = ({ at, cells, per_hour, gain }: Place, place: number): JSX.Element => (
    <li>
      <button
        class="pin light"
        aria-label={t("Show place {number}", { number: place + 1 })}
        onClick={() => point(at)}
      >
        {place + 1}
      </button>
      <span>
        {t("Around {place}, {cells} spots spawn {rate} mobs per hour.", {
          place: at.join(" "),
          cells: cells.toLocaleString("en"),
          rate: withError(per_hour),
        })}{" "}
        {gain.mean > 0 &&
          t("Without them, the farm gains {rate} {unit}.", {
            rate: withError(gain),
            unit: perHour(measure),
          })}
      </span>
    </li>
  );
  return (
    <div>
      <h2>{t("Where to light up")}</h2>
      <ol class="places">{places.slice(0, MOST_PLACES).map(row)}</ol>
      {places.length > MOST_PLACES && (
        <p class="fine">
          <Sentence
            text={t(
              "The model has all {count}, and `simulate` has them as a table and as a schematic.",
              { count: places.length },
            )}
          />
        </p>
      )}
    </div>
  );
}

export function Answer({ children }: { children: ComponentChildren }): JSX.Element {
  const { t, one, many, lang } = useWords();
  const bench = useBench();
  const { farm, known, built, rate, lead, update } = bench;
  const { answer, page } = rate.reply ?? {};
  const called = known?.model.called;
  const failure = built.failure ?? rate.failure;
  const isMarked = Boolean(answer?.inside && answer.reason === null);
  // Where the rate is only a guess's echo, or there is none, the library's sentence says it best.
  const isUnsure =
    answer &&
    (answer.reason !== null ||
      answer.rests_on_assumed_lifetime ||
      answer.farm_for === null ||
      answer.range !== null);
  const isInWords = isUnsure && !isMarked;
  const drops = Object.entries(answer?.drops ?? {}).slice(0, MOST_DROPS);
  const limits = [
    ...(answer?.village?.what_limits_it ?? []),
    ...(answer?.spawners && !answer.reason ? [answer.spawners.what_limits_it] : []),
  ];

  const gave = answer && !isInWords ? rateOf(lead, bench) : undefined;
  useEffect(() => {
    update((own) => ({
      ...own,
      gave: gave && {
        ...gave,
        called: { ...(own.gave?.name === lead && own.gave.called), [lang]: many(lead) },
        name: lead,
      },
    }));
  }, [gave?.mean, lead, lang]);
  return (
    <section class="card answer" aria-live="polite" aria-busy={rate.isBusy}>
      <div class="titles">
        <h1 class={called ? "what" : ""}>{called ?? farm.name}</h1>
        <span class="fine">
          {called && <bdi>{farm.name}</bdi>}{" "}
          {known && `${called ? "· " : ""}Minecraft ${known.model.game}`}
        </span>
      </div>
      {children}
      {failure ? <Mending failure={failure} /> : <></>}
      {isInWords && (
        <p class="verdict">
          <Sentence text={page?.headline ?? ""} />
        </p>
      )}
      {!isInWords && !failure && <Figures />}
      {answer && isMarked && answer.places.length > 0 && (
        <ToLight places={answer.places} measure={answer.measure.name} />
      )}
      {!isInWords && !isMarked && drops.length > 1 && (
        <ul class="drops">
          {drops.map(([item, perHour]) => (
            <li>
              {one(item)} <b>{withError(perHour)}</b>
            </li>
          ))}
        </ul>
      )}
      {!failure && <Status asked={rate} />}
      {answer && farm.world !== undefined && !answer.inside && (
        <p class="note hint">
          {t("This is all of the world around the player. Drag on the map to mark your farm.")}
        </p>
      )}
      <Notes kind="warning" texts={page?.warnings ?? []} />
      <Notes
        kind="hint"
        texts={
          (isInWords && farm.world === undefined) || answer?.reason ? (page?.hints ?? []) : limits
        }
      />
    </section>
  );
}
