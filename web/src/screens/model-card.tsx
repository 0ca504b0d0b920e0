/** The farm to look at: a save's map, the model, or a change that is shown on it. */

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import { jobFor } from "../farm/farm";
import { WorldMap } from "../map/world-map";
import { Tabs } from "../parts/controls";
import { Status } from "../parts/status";
import { type Blocks, differences } from "../viewer/blocks";
import { type Mode, Viewer } from "../viewer/viewer";
import { useWords } from "../words/use-words";
import type { Phrase } from "../words/words";
import type { Model } from "../work/answers";
import type { Reply } from "../work/messages";
import { useAsk } from "../work/use-ask";
import { type Preview, useBench } from "./bench";

const MODES: [Mode, Phrase][] = [
  ["blocks", "Blocks"],
  ["spawns", "Spawn"],
  ["stays", "Linger"],
  ["deaths", "Die"],
  ["watch", "Watch"],
];

/** They stay the same object when the language changes. */
function useBlocks(reply: Reply<Model> | undefined): Blocks | undefined {
  const bytes = reply?.files.cells;
  return useMemo(
    () => bytes && { model: reply.answer, cells: new Uint16Array(bytes.buffer) },
    [bytes],
  );
}

export function ModelCard({ preview }: { preview?: Preview }): JSX.Element {
  const { t } = useWords();
  const bench = useBench();
  const { farm, built, picked } = bench;
  const [chosen, choose] = useState<Mode | "map">(farm.world === undefined ? "spawns" : "map");
  useEffect(() => void (farm.world !== undefined && choose("map")), [farm.world]);
  useEffect(() => void (picked && chosen === "map" && choose("spawns")), [picked]);
  const last = useRef(built.reply);
  const model = (last.current = built.reply ?? last.current);
  const before = useAsk<Model>(preview && jobFor(preview.of, "model"));
  const after = useAsk<Model>(preview?.farm && jobFor(preview.farm, "model"));
  const [own, old, changed] = [useBlocks(model), useBlocks(before.reply), useBlocks(after.reply)];
  const found = useMemo(
    () =>
      old && changed
        ? differences(old, changed)
        : preview && { added: preview.added ?? [], removed: [] },
    [old, changed, preview],
  );
  const blocks = changed ?? old ?? own;
  const meshes = (after.reply ?? before.reply ?? model)?.meshes;
  const mode = preview ? "blocks" : chosen;
  const modes: [Mode | "map", Phrase][] =
    farm.world === undefined ? MODES : [["map", "Map"], ...(model ? MODES : [])];
  return (
    <section
      class="card model"
      aria-busy={!bench.rate.reply?.extras.maps}
      hidden={!model && !built.isBusy && farm.world === undefined}
    >
      {preview ? (
        <p class="previewing">
          <span class="what">{preview.title}</span>
          <button onClick={() => bench.preview(undefined)}>{t("Back to the farm")}</button>
        </p>
      ) : (
        <Tabs
          label={t("What to show")}
          tabs={modes.map(([name, title]) => [name, t(title)])}
          chosen={mode}
          onChoose={choose}
        />
      )}
      {preview?.farm && <Status asked={after} />}
      {farm.world !== undefined && (
        <div class="sheet" hidden={mode !== "map"}>
          <WorldMap path={farm.world} />
        </div>
      )}
      {mode !== "map" &&
        (blocks && meshes ? (
          <Viewer
            blocks={blocks}
            meshes={meshes}
            mode={mode}
            differences={found}
            isCurrent={!preview && built.reply !== undefined}
            isSeen={bench.isSeen}
          />
        ) : (
          <div class="stage" />
        ))}
    </section>
  );
}
