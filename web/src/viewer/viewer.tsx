/** The farm's model, with its controls. */

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Farm } from "../farm/farm";
import { Tabs } from "../parts/controls";
import { rough } from "../parts/numbers";
import { Status } from "../parts/status";
import { useWords, type Phrase } from "../words";
import type { Cell, Maps } from "../work/answers";
import type { Heat } from "../work/parts";
import type { Blocks, Marks } from "./blocks";
import { css, heatColour } from "./colours";
import { FlatMap } from "./flat";
import type { Meshes } from "./mesh";
import { Stage } from "./stage";
import { useReplay } from "./use-replay";
import { RANGES, type Surface, type View } from "./view";

type Mode = "blocks" | keyof Maps | "watch";

const MODES: [Mode, Phrase][] = [
  ["blocks", "Blocks"],
  ["spawns", "Spawn"],
  ["stays", "Linger"],
  ["deaths", "Die"],
  ["watch", "Watch"],
];
const UNITS: Record<string, Phrase> = {
  spawns: "spawns per hour in a cell",
  stays: "mobs in a cell, on average",
  deaths: "kills per hour in a cell",
};
const NO_HEAT: Heat = [];

/** A few cells are far above the rest, and would leave all others one colour. */
function hottestOf(heat: Heat): number {
  const values = heat.map(([, { mean }]) => mean).sort((a, b) => a - b);
  return values[Math.floor(0.98 * values.length)] ?? 1;
}

function Canvas({ view, onPick }: { view: View; onPick: (cell: Cell) => void }): JSX.Element {
  const { t } = useWords();
  const canvas = useRef<HTMLCanvasElement>(null);
  const pick = useRef(onPick);
  pick.current = onPick;
  const [surface, setSurface] = useState<Surface>();
  useEffect(() => {
    if (!canvas.current) return undefined;
    const context = canvas.current.getContext("webgl2", { antialias: true });
    const picked = (cell: Cell): void => pick.current(cell);
    const own = context
      ? new Stage(canvas.current, context, picked)
      : new FlatMap(canvas.current, picked);
    setSurface(own);
    return () => own.dispose();
  }, []);
  useEffect(() => surface?.show(view), [surface, ...Object.values(view)]);
  const label =
    surface instanceof FlatMap
      ? "The farm from above"
      : "The farm in 3D. Arrow keys turn it, and + and - zoom.";
  return <canvas ref={canvas} tabIndex={0} role="img" aria-label={t(label)} />;
}

interface Props {
  farm: Farm;
  blocks: Blocks;
  meshes: Meshes;
  maps?: Maps;
  marks?: Marks;
  picked?: Cell;
  onPick: (cell: Cell) => void;
}

export function Viewer({ farm, blocks, meshes, maps, marks, picked, onPick }: Props): JSX.Element {
  const { t } = useWords();
  const [chosen, setChosen] = useState<Mode>("spawns");
  const [layersOff, setLayersOff] = useState(0);
  const [hasRanges, setHasRanges] = useState(true);
  const mode = marks ? "blocks" : chosen;
  const replay = useReplay(farm, mode === "watch");
  const [, lowest, , , highest] = blocks.model.box;
  const cut = Math.max(lowest, highest - layersOff);
  const isHeat = mode !== "blocks" && mode !== "watch";
  const heat = (isHeat && maps?.[mode]) || NO_HEAT;
  const hottest = useMemo(() => hottestOf(heat), [heat]);
  const isMarked = marks !== undefined && marks.added.length + marks.removed.length > 0;
  const seesThrough = heat.length > 0 || mode === "watch" || isMarked;
  const view = {
    blocks,
    meshes,
    cut,
    heat,
    hottest,
    seesThrough,
    hasRanges,
    marks,
    picked,
    ...replay.frame,
  };
  const ramp = [0, 0.25, 0.5, 0.75, 1].map((share) => css(heatColour(share)));
  return (
    <>
      {!marks && (
        <Tabs
          label={t("What to show")}
          tabs={MODES.map(([own, title]) => [own, t(title)])}
          chosen={mode}
          onChoose={setChosen}
        />
      )}
      <div class="stage">
        <Canvas view={view} onPick={onPick} />
        <div class="legend">
          {heat.length > 0 && (
            <>
              0 <i style={{ background: `linear-gradient(to right, ${ramp.join()})` }} />{" "}
              {rough(hottest)} {t(UNITS[mode] ?? "Spawn")}
            </>
          )}
          {isHeat &&
            maps &&
            heat.length === 0 &&
            t(
              mode === "spawns"
                ? "Nothing spawns."
                : "Nothing to show. This needs mobs whose lives are simulated.",
            )}
          {mode === "watch" && <Status asked={replay.asked} />}
          {mode === "watch" && replay.asked.reply && (
            <output>
              {(replay.tick / 20).toFixed(0)} s · {replay.frame.mobs.length} {t("mobs")}
            </output>
          )}
        </div>
      </div>
      <div class="dials">
        <label class="cut">
          {t("Cut at Y")} <b>{cut}</b>
          <input
            type="range"
            min={lowest}
            max={highest}
            value={cut}
            onInput={(event) => setLayersOff(highest - event.currentTarget.valueAsNumber)}
          />
        </label>
        <label>
          <input type="checkbox" checked={hasRanges} onChange={() => setHasRanges(!hasRanges)} />{" "}
          {t("Ranges")}
          {RANGES.map(([radius, colour]) => (
            <span class="range" style={{ borderColor: colour }}>
              {radius}
            </span>
          ))}
        </label>
      </div>
    </>
  );
}
