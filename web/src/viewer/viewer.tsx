/** The farm's model, with its controls. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";

import { thrownLevers, withLeverThrown } from "../farm/places";
import { useBench } from "../screens/bench";
import { useWords } from "../words/use-words";
import type { Cell, Maps, Mark } from "../work/answers";
import type { Box } from "../work/parts";
import { around, type Blocks, boxOfLayers, cellsOf, type Differences, shapeAt } from "./blocks";
import { Canvas } from "./canvas";
import { CellCard } from "./cell";
import { ADDED, PLAYER, REMOVED, type Rgb, TO_LIGHT, TROUBLE } from "./colours";
import { whereaboutsOf } from "./following";
import { heatGroup } from "./heat";
import { useLayers } from "./layers";
import { BlocksKey, ChangeKey, HeatKey, RangesKey, ReplayKey } from "./legend";
import type { Meshes } from "./mesh";
import { LeverPin, MarkPins, PlayerPin } from "./pins";
import { Transport } from "./transport";
import { useReplay } from "./use-replay";
import {
  body,
  cornersOf,
  type Group,
  isWithin,
  type Picked,
  type Solid,
  tile,
  type View,
} from "./view";

export type Mode = "blocks" | keyof Maps | "watch";

/** More would hide the farm, and are the lamps of a switchboard rather than its switch. */
const MOST_LEVERS = 8;
const NO_MARKS: Mark[] = [];

const cubes = (cells: Cell[], colour: Rgb): Solid[] =>
  cells.map(([x, y, z]) => ({ box: tile([x, y - 0.01, z], 1.02, 1.02), colour }));

function marksGroup(marks: Mark[]): Group {
  const ofMark = ({ kind, cells }: Mark): Solid[] =>
    cells.map((cell) => ({
      box: tile(cell, 1, cells.length > 1 ? 0.2 : 1),
      colour: kind === "to_light" ? TO_LIGHT : TROUBLE,
      id: { cell },
    }));
  return { solids: marks.flatMap(ofMark), opacity: 0.75 };
}

interface Props {
  blocks: Blocks;
  meshes: Meshes;
  mode: Mode;
  /** Those of a change that is being shown. */
  differences?: Differences;
  /** The blocks are those of the farm as it now is, and not of an earlier or a changed one. */
  isCurrent: boolean;
  isSeen: boolean;
}

export function Viewer({
  blocks,
  meshes,
  mode,
  differences,
  isCurrent,
  isSeen,
}: Props): JSX.Element {
  const words = useWords();
  const { t } = words;
  const { farm, known, lists, rate, picked, point, change } = useBench();
  const { box, players } = blocks.model;
  const extras = isCurrent ? rate.reply?.extras : undefined;
  const marks = extras?.marks ?? NO_MARKS;
  const kind = mode === "blocks" || mode === "watch" ? undefined : mode;
  const heat = kind && extras?.maps?.[kind];
  const { layers, isAlone, control } = useLayers(
    box,
    rate.reply?.answer.floors.map((own) => own.y) ?? [],
  );
  const [hasRanges, setHasRanges] = useState(false);
  const [wantsSolid, setWantsSolid] = useState(false);
  const player = useReplay(farm, mode === "watch" && isCurrent ? blocks : undefined, isSeen);
  const { reel, still, followed } = player;
  const whereabouts =
    followed && still && whereaboutsOf(followed, still, player.tick, blocks, words);

  const [fits, setFits] = useState(0);
  const toLight = marks.filter((mark) => mark.kind === "to_light").map((mark) => mark.at);
  const fitted = useMemo((): Box => {
    const [low = [0, 0, 0], high = low] = cornersOf(box);
    const build = [low, high.map((own) => own + 1)] as Cell[];
    if (isAlone) return boxOfLayers(blocks, layers) ?? around(build);
    return around([
      ...build,
      ...players,
      ...players.map(([x, y, z]): Cell => [x, y + 4, z]),
      ...toLight,
    ]);
  }, [box.join(), players.join(), toLight.join(), isAlone && layers[0], fits]);
  useEffect(() => void (followed || setFits(fits + 1)), [followed === undefined]);

  const levers = useMemo(() => cellsOf(blocks, "lever"), [blocks.cells]);
  const thrown = thrownLevers(farm, known).map(String);
  const isThrown = (at: Cell): boolean => thrown.includes(String(at));
  const throwLever = (at: Cell): void =>
    known && change((own) => withLeverThrown(own, known, lists.keys, at));
  const pick = (own: Picked): void => {
    if ("mob" in own) player.follow(player.lives.find((life) => life.number === own.mob));
    else if (shapeAt(blocks, own.cell)?.block === "lever" && !differences) throwLever(own.cell);
    else point(own.cell);
  };

  const isSeenThrough =
    Boolean(heat?.length) ||
    mode === "watch" ||
    Boolean(differences?.added.length || differences?.removed.length);
  const view: View = {
    blocks: reel?.blocks ?? blocks,
    meshes: reel?.meshes ?? meshes,
    layers,
    seesThrough: isSeenThrough && !wantsSolid && !isAlone,
    hasRanges,
    followed: whereabouts?.at,
    groups: {
      heat: useMemo(() => heat && heatGroup(heat, kind), [heat]),
      marks: useMemo(() => marksGroup(marks), [marks]),
      changes: useMemo(
        () =>
          differences && {
            solids: [...cubes(differences.added, ADDED), ...cubes(differences.removed, REMOVED)],
            opacity: 0.8,
          },
        [differences],
      ),
      players: useMemo(
        () => ({
          solids: players.map((feet) => ({ box: body(feet, 0.7, 1.8), colour: PLAYER })),
          opacity: 1,
        }),
        [players],
      ),
      picked: useMemo(() => picked && { solids: cubes([picked], PLAYER), opacity: 0.6 }, [picked]),
      water: still?.groups.water,
      parts: still?.groups.parts,
      doors: still?.groups.doors,
      entities: still?.groups.entities,
    },
  };
  const isUncut = layers[0] === box[1] && layers[1] === box[4];
  const isShown = (at: Cell): boolean => isUncut || isWithin(at[1], layers);
  const ownFirst = levers.toSorted((a, b) => Number(isThrown(b)) - Number(isThrown(a)));
  return (
    <>
      <div class="dials">
        {control}
        <button onClick={() => setFits(fits + 1)}>{t("Fit")}</button>
        <label>
          <input type="checkbox" checked={hasRanges} onChange={() => setHasRanges(!hasRanges)} />{" "}
          {t("Ranges")}
        </label>
        {isSeenThrough && (
          <label>
            <input
              type="checkbox"
              checked={wantsSolid}
              onChange={() => setWantsSolid(!wantsSolid)}
            />{" "}
            {t("Solid")}
          </label>
        )}
      </div>
      <Canvas view={view} fitted={fitted} onPick={pick}>
        {players.filter(isShown).map((feet) => (
          <PlayerPin feet={feet} />
        ))}
        {!differences &&
          ownFirst
            .filter(isShown)
            .slice(0, MOST_LEVERS)
            .map((at) => (
              <LeverPin at={at} isThrown={isThrown(at)} onThrow={() => throwLever(at)} />
            ))}
        <MarkPins marks={marks} isShown={isShown} onPoint={point} />
        {whereabouts?.at && <span class="pin followed" data-at={JSON.stringify(whereabouts.at)} />}
        {picked && <CellCard cell={picked} />}
      </Canvas>
      {mode === "watch" && <Transport player={player} says={whereabouts?.says} />}
      {reel && <ReplayKey replay={reel.replay} />}
      {mode === "blocks" && (differences ? <ChangeKey /> : <BlocksKey blocks={blocks} />)}
      {heat && <HeatKey heat={heat} kind={kind} mobs={extras?.mapped_mobs ?? ""} />}
      {hasRanges && <RangesKey />}
      {mode !== "watch" && !differences && (
        <button
          class="link fine"
          onClick={() =>
            point(picked ?? extras?.maps?.spawns[0]?.[0] ?? (players[0]?.map(Math.floor) as Cell))
          }
        >
          {t("Click a cell to see what can spawn there")}
        </button>
      )}
    </>
  );
}
