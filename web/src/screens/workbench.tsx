/** One farm: its answer on top, its model, and the questions that can be asked of it. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { type Farm, jobFor } from "../farm/farm";
import { Tabs } from "../parts/controls";
import { WholePage } from "../parts/page";
import { Status } from "../parts/status";
import { Compare } from "../tabs/compare";
import { Count } from "../tabs/count";
import { Editor } from "../tabs/editor";
import { Improve } from "../tabs/improve";
import { Roof } from "../tabs/roof";
import { Settings } from "../tabs/settings";
import { Sweep } from "../tabs/sweep";
import type { Preview, TabProps } from "../tabs/tab";
import { type Blocks, differences } from "../viewer/blocks";
import { Viewer } from "../viewer/viewer";
import { type Phrase, useWords } from "../words";
import type { Cell, Model, Simulation } from "../work/answers";
import type { Reply } from "../work/messages";
import { modeller } from "../work/pool";
import { useAsk } from "../work/use-ask";
import { Answer } from "./answer";
import { CellCard } from "./cell";

const Details = ({ rate, warnings }: TabProps): JSX.Element => (
  <WholePage asked={rate} known={warnings} />
);

const TABS: [Phrase, (props: TabProps) => JSX.Element][] = [
  ["Settings", Settings],
  ["Details", Details],
  ["Improve", Improve],
  ["Roof", Roof],
  ["My count", Count],
  ["Compare", Compare],
  ["Sweep", Sweep],
  ["Scene", Editor],
];

function useBlocks(reply: Reply<Model> | undefined): Blocks | undefined {
  return useMemo(
    () =>
      reply?.files.cells && {
        model: reply.answer,
        cells: new Uint16Array(reply.files.cells.buffer),
      },
    [reply],
  );
}

/** Keeps the last value that there was, so that nothing blinks while a setting is tried. */
function useLast<T>(value: T | undefined): T | undefined {
  const [kept] = useState<{ value?: T }>({});
  kept.value = value ?? kept.value;
  return kept.value;
}

export function Workbench({
  farm,
  onChange,
}: {
  farm: Farm;
  onChange: (farm: Farm) => void;
}): JSX.Element {
  const { t } = useWords();
  const [tab, setTab] = useState<Phrase>("Settings");
  const [picked, setPicked] = useState<Cell>();
  const [wanted, setPreview] = useState<Preview & { of: Farm }>();
  const preview = wanted?.of === farm ? wanted : undefined;

  const rate = useAsk<Simulation>(jobFor(farm, "simulate", {}, true));
  const built = useAsk<Model>(jobFor(farm, "model"), modeller);
  const changed = useAsk<Model>(preview?.farm && jobFor(preview.farm, "model"));
  const model = useLast(built.reply);
  const blocks = useBlocks(model);
  const changedBlocks = useBlocks(changed.reply);
  const marks = useMemo(
    () =>
      blocks && changedBlocks
        ? differences(blocks, changedBlocks)
        : preview?.added && { added: preview.added, removed: [] },
    [blocks, changedBlocks, preview],
  );
  const shown = changedBlocks ?? blocks;
  const meshes = changed.reply?.meshes ?? model?.meshes;
  const props: TabProps = {
    farm,
    model,
    rate,
    warnings: rate.reply?.page?.warnings ?? [],
    onChange,
    onPreview(own) {
      setPreview({ ...own, of: farm });
      document.querySelector(".model")?.scrollIntoView({ block: "nearest" });
    },
  };
  return (
    <div class="workbench">
      <Answer farm={farm} model={model} rate={rate} />
      <section class="card model" hidden={!shown && !built.isBusy}>
        {preview && (
          <p class="previewing">
            {preview.title}{" "}
            <button onClick={() => setPreview(undefined)}>{t("Back to the farm")}</button>
          </p>
        )}
        {shown && meshes ? (
          <>
            <Viewer
              farm={farm}
              blocks={shown}
              meshes={meshes}
              maps={rate.reply?.extras.maps ?? undefined}
              marks={marks}
              picked={picked}
              onPick={setPicked}
            />
            <CellCard farm={farm} cell={picked} warnings={props.warnings} onPick={setPicked} />
          </>
        ) : (
          <div class="stage" />
        )}
        {preview?.farm && <Status asked={changed} />}
      </section>
      <section class="card questions">
        <Tabs
          label={t("Questions")}
          tabs={TABS.map(([name]) => [name, t(name)])}
          chosen={tab}
          onChoose={setTab}
        />
        {TABS.map(([name, Tab]) => (
          <div key={name} role="tabpanel" aria-label={t(name)} hidden={name !== tab}>
            <Tab {...props} />
          </div>
        ))}
      </section>
    </div>
  );
}
