/** Several farms that were dropped together. Each can be opened at once, while they are ranked. */

import type { JSX } from "preact";

import { type Farm, inputOf, withSetting } from "../farm/farm";
import { withError } from "../parts/numbers";
import { WholePage } from "../parts/page";
import { Sentence } from "../parts/sentence";
import { useWords } from "../words/use-words";
import type { Ranking } from "../work/answers";
import type { Job } from "../work/messages";
import { unasked, useWatch } from "../work/use-ask";

/** A save has no rate until its farm is marked, so several of those are only chosen from. */
export function rankingJobs(farms: Farm[]): Job[] {
  if (farms.some((farm) => farm.kind === "save")) return [];
  const files = [
    ...new Map(farms.flatMap((farm) => farm.files).map((file) => [file.id, file])).values(),
  ];
  return [{ request: { question: "rank", inputs: farms.map(inputOf) }, files }];
}

export function RankingScreen({
  farms,
  onOpen,
}: {
  farms: Farm[];
  onOpen: (farm: Farm) => void;
}): JSX.Element {
  const { t, perHour } = useWords();
  const [asked = unasked<Ranking>()] = useWatch<Ranking>(rankingJobs(farms));
  const ranking = asked.reply?.answer;
  const placeOf = (farm: Farm): number =>
    ranking?.farms.findIndex((own) => own.file === farm.path) ?? 0;
  const row = (farm: Farm): JSX.Element => {
    const { per_hour, reason } = ranking?.farms[placeOf(farm)] ?? {};
    // In the version that it was ranked in, so that it has the same figure.
    const open = (): void =>
      onOpen(per_hour && ranking?.game ? withSetting(farm, "version", ranking.game) : farm);
    return (
      <li key={farm.path}>
        <b>
          <bdi>{farm.name}</bdi>
        </b>
        <span class="fine">
          {per_hour && `${withError(per_hour)} ${perHour(ranking?.measure ?? "")}`}{" "}
          {reason && <Sentence text={reason} />}
        </span>
        <div class="buttons">
          <button aria-label={t("Open {name}", { name: farm.name })} onClick={open}>
            {t("Open")}
          </button>
        </div>
      </li>
    );
  };
  return (
    <section class="card narrow ranking">
      <h1>{t("{count} farms", { count: farms.length })}</h1>
      <ol class="offers">{farms.toSorted((a, b) => placeOf(a) - placeOf(b)).map(row)}</ol>
      <WholePage asked={asked} name="ranking" />
    </section>
  );
}
