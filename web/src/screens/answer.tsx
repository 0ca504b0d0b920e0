/** The one clear answer, and the ways to take it along. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type Farm, nameOf } from "../farm/farm";
import { linkTo } from "../farm/link";
import { digits, withError } from "../parts/numbers";
import { Notes, Sentence } from "../parts/page";
import { save } from "../parts/save";
import { Status } from "../parts/status";
import { useWords } from "../words";
import type { Estimate, Model, Simulation } from "../work/answers";
import type { Reply } from "../work/messages";
import type { Asked } from "../work/use-ask";

/** The bar under a rate runs from this share below it to as much above. */
const BAR_SPAN = 0.15;

interface Props {
  farm: Farm;
  model?: Reply<Model>;
  rate: Asked<Simulation>;
}

function Figure({
  rate,
  unit,
  isMain,
}: {
  rate?: Estimate | null;
  unit: string;
  isMain?: boolean;
}): JSX.Element {
  const [mean, error] = rate ? digits(rate) : ["…", ""];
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

function Figures({ model, rate }: Omit<Props, "farm">): JSX.Element {
  const { t, perHour } = useWords();
  const { progress } = rate;
  const answer = rate.reply?.answer;
  const name = answer?.measure.name ?? model?.answer.measure ?? "items";
  const mobs = answer ? (answer.inside ?? answer).spawns_per_hour : progress?.so_far;
  const items = answer?.items_per_hour ?? progress?.items_so_far;
  const xp = answer?.xp_per_hour ?? progress?.xp_so_far;
  const isOwn = !["mobs", "items", "xp"].includes(name);
  const measured = answer?.measure.per_hour ?? progress?.measure_so_far;
  const unit = model?.names[name] ?? name.replaceAll("_", " ");
  return (
    <div class="figures">
      {isOwn && <Figure rate={measured} unit={perHour(unit)} isMain />}
      <Figure rate={items} unit={perHour(t(isOwn ? "items in all" : "items"))} isMain={!isOwn} />
      <Figure
        rate={xp}
        unit={xp?.mean === 0 ? t("experience: no player kills") : perHour(t("experience"))}
      />
      <Figure rate={mobs} unit={perHour(t("mobs"))} />
    </div>
  );
}

function SaveButtons({ farm, rate }: Omit<Props, "model">): JSX.Element {
  const { t } = useWords();
  const [link, setLink] = useState<{ of: Farm; url?: string }>();
  const share = async (): Promise<void> => {
    const url = await linkTo(farm);
    setLink({ of: farm, url });
    // The link is shown too, for a browser that does not let a page copy.
    if (url) await navigator.clipboard?.writeText(url).catch(() => undefined);
  };
  const { reply, painted } = rate;
  return (
    <div class="buttons keep">
      <button
        disabled={!painted}
        onClick={() => save(`${nameOf(farm)}.html`, painted?.report ?? "")}
      >
        {t("Save report")}
      </button>
      <button
        disabled={!reply}
        onClick={() => save(`${nameOf(farm)}.json`, JSON.stringify(reply?.answer, null, 2))}
      >
        {t("Save numbers")}
      </button>
      <button onClick={() => void share()}>{t("Copy link")}</button>
      {link?.of === farm && link.url && (
        <input
          readOnly
          value={link.url}
          aria-label={t("Link")}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {link?.of === farm && !link.url && (
        <span class="fine">{t("These files are too large for a link.")}</span>
      )}
    </div>
  );
}

export function Answer({ farm, model, rate }: Props): JSX.Element {
  const { reply } = rate;
  const called = model?.answer.called;
  const answer = reply?.answer;
  // Where the rate is only a guess's echo, or there is none, the library's sentence says it best.
  const isInWords =
    answer &&
    (answer.reason !== null || answer.rests_on_assumed_lifetime || answer.farm_for === null);
  const drops = Object.entries(answer?.drops ?? {}).slice(0, 6);
  return (
    <section class="card answer" aria-live="polite" aria-busy={rate.isBusy}>
      <div class="titles">
        <h1>{called ?? nameOf(farm)}</h1>
        <span class="fine">
          {called && <bdi>{nameOf(farm)}</bdi>}{" "}
          {model && `${called ? "· " : ""}Minecraft ${model.answer.game}`}
        </span>
      </div>
      <SaveButtons farm={farm} rate={rate} />
      {isInWords && (
        <p class="verdict">
          <Sentence text={reply.page?.headline ?? ""} />
        </p>
      )}
      {!isInWords && !rate.failure && <Figures model={model} rate={rate} />}
      {!isInWords && drops.length > 1 && (
        <ul class="drops">
          {drops.map(([item, perHour]) => (
            <li>
              {reply?.names[item] ?? item.replaceAll("_", " ")} <b>{withError(perHour)}</b>
            </li>
          ))}
        </ul>
      )}
      <Status asked={rate} />
      <Notes kind="warning" texts={reply?.page?.warnings ?? []} />
      {isInWords && <Notes kind="hint" texts={reply.page?.hints ?? []} />}
    </section>
  );
}
