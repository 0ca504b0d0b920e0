/** What it takes to build the farm as it now is: its files, its place, and the shopping list. */

import type { JSX } from "preact";

import { thrownLevers, valueOf } from "../farm/places";
import { exportJob, LACKS_ITS_MACHINE, saveAs, saveSchematic } from "../farm/saving";
import { Tables } from "../parts/page";
import { Notes } from "../parts/sentence";
import { Status, useAttempt } from "../parts/status";
import { useBench } from "../screens/bench";
import { useWords } from "../words/use-words";
import type { Export } from "../work/answers";
import { useAsk } from "../work/use-ask";

export function Build(): JSX.Element {
  const { t } = useWords();
  const { project, farm, known, built } = useBench();
  const { attempt, notice } = useAttempt();
  const isWanted = project.tab === "Build" && built.reply !== undefined;
  const asked = useAsk<Export>(isWanted ? exportJob(farm) : undefined);
  const { answer, page } = asked.reply ?? {};
  if (!built.reply)
    return <p class="fine">{t("The shopping list comes once the farm has been built.")}</p>;
  if (!answer || !page) return <Status asked={asked} />;
  const places = (all: number[][]): string =>
    all.map((own) => own.map(Math.floor).join(" ")).join("; ");
  const levers = thrownLevers(farm, known);
  const buckets = valueOf(farm, known, "buckets");
  const clockItems = valueOf(farm, known, "clock_items");
  const corner = built.reply.answer.corner;
  const hasMargins = corner && corner.join() !== answer.box.slice(0, 3).join();
  const steps = [
    ...(hasMargins
      ? [
          t(
            "The file has empty margins, so its corner is not the farm's. Once pasted, the blocks begin at {place}.",
            { place: places([corner]) },
          ),
        ]
      : []),
    ...(Array.isArray(buckets) && buckets.length > 0
      ? [t("Give a bucket to each of its {count} empty dispensers.", { count: buckets.length })]
      : []),
    ...(clockItems
      ? [t("Put {count} items into its hopper clock.", { count: Number(clockItems) })]
      : []),
    ...(levers.length > 0 ? [t("Throw the lever at {place}.", { place: places(levers) })] : []),
    t("Stand at {place}.", { place: places(built.reply.answer.players) }),
  ];
  return (
    <>
      <div class="buttons">
        <button class="main" onClick={() => attempt(() => saveSchematic(farm))}>
          {t("For Litematica")}
        </button>
        <button onClick={() => attempt(() => saveAs(farm, "schem"))}>{t("For WorldEdit")}</button>
        <button onClick={() => attempt(() => saveAs(farm, "mcfunction"))}>
          {t("As commands")}
        </button>
      </div>
      {notice}
      <Notes kind="warning" texts={answer.needs_machine ? [t(LACKS_ITS_MACHINE)] : []} />
      {[...steps, ...page.lines].map((line) => (
        <p>{line}</p>
      ))}
      <Tables tables={page.tables} />
    </>
  );
}
