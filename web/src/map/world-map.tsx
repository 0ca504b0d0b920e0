/** A save from above. A click puts the player, and a drag marks the farm. */

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import { withSetting } from "../farm/farm";
import { valueOf } from "../farm/places";
import { Field } from "../parts/controls";
import { Status } from "../parts/status";
import { useBench } from "../screens/bench";
import { Choice, Numbers } from "../settings/editors";
import { TO_LIGHT, TROUBLE } from "../viewer/colours";
import { Swatches } from "../viewer/legend";
import { RANGES } from "../viewer/view";
import { useWords } from "../words/use-words";
import type { Cell, Overhead } from "../work/answers";
import type { Box } from "../work/parts";
import { useAsk } from "../work/use-ask";
import { Ground, type Spot } from "./ground";

/** A pointer that moves further than this many pixels drags. */
const LONGEST_CLICK = 5;
/** In blocks: half of what the map shows. */
const PAN = 160;
const ZOOMS = [1, 2, 4];
const PANS: [string, "West" | "North" | "South" | "East", Spot][] = [
  ["←", "West", [-1, 0]],
  ["↑", "North", [0, -1]],
  ["↓", "South", [0, 1]],
  ["→", "East", [1, 0]],
];
/** Where a player is put over the void. */
const SEA_LEVEL = 63;

interface SheetProps {
  map: Overhead;
  zoom: number;
  players: Cell[];
  box?: Box;
  toLight: Cell[];
  onClick: (feet: Cell) => void;
  onDrag: (box: Box) => void;
}

function Sheet({ map, zoom, players, box, toLight, onClick, onDrag }: SheetProps): JSX.Element {
  const { t } = useWords();
  const ground = useMemo(() => new Ground(map), [map]);
  const picture = useMemo(() => {
    const canvas = Object.assign(document.createElement("canvas"), {
      width: ground.size[0],
      height: ground.size[1],
    });
    canvas.getContext("2d")?.putImageData(ground.picture(), 0, 0);
    return canvas.toDataURL();
  }, [ground]);
  const sheet = useRef<SVGSVGElement>(null);
  const [pressed, setPressed] = useState<{ spot: Spot; pixel: Spot }>();
  const [pointed, setPointed] = useState<Spot>();
  const spotOf = ({ clientX, clientY }: PointerEvent): Spot => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      sheet.current?.getScreenCTM()?.inverse(),
    );
    const within = (own: number, axis: 0 | 1): number =>
      ground.corner[axis] + Math.max(0, Math.min(ground.size[axis] - 1, Math.floor(own)));
    return [within(x, 0), within(y, 1)];
  };
  const release = (event: PointerEvent): void => {
    if (!pressed) return;
    const [x, z] = spotOf(event);
    const moved = Math.hypot(event.clientX - pressed.pixel[0], event.clientY - pressed.pixel[1]);
    const marked = moved > LONGEST_CLICK && ground.boxBetween(pressed.spot, [x, z]);
    if (marked) onDrag(marked);
    if (moved <= LONGEST_CLICK)
      onClick([x + 0.5, (ground.heightAt([x, z]) ?? SEA_LEVEL) + 1, z + 0.5]);
    setPressed(undefined);
  };
  // From its corner, since an SVG's numbers are too coarse for places that are millions of blocks out.
  const local = (x: number, z: number): Spot => [x - ground.corner[0], z - ground.corner[1]];
  const [width, length] = ground.size.map((own) => own / zoom) as Spot;
  const middle =
    zoom > 1 && players[0]
      ? local(players[0][0], players[0][2])
      : (ground.size.map((own) => own / 2) as Spot);
  const start = (axis: 0 | 1, side: number): number =>
    Math.max(0, Math.min(ground.size[axis] - side, middle[axis] - side / 2));
  const dot = Math.max(width, length) / 55;
  const rectangle = ([ax, az]: Spot, [bx, bz]: Spot): JSX.Element => {
    const [x, y] = local(Math.min(ax, bx), Math.min(az, bz));
    return (
      <rect class="box" x={x} y={y} width={Math.abs(bx - ax) + 1} height={Math.abs(bz - az) + 1} />
    );
  };
  return (
    <div class="stage">
      <svg
        ref={sheet}
        role="img"
        aria-label={t("The world from above")}
        viewBox={[start(0, width), start(1, length), width, length].join(" ")}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setPressed({ spot: spotOf(event), pixel: [event.clientX, event.clientY] });
          setPointed(spotOf(event));
        }}
        onPointerMove={(event) => setPointed(spotOf(event))}
        onPointerUp={release}
        onPointerCancel={() => setPressed(undefined)}
      >
        <image href={picture} width={ground.size[0]} height={ground.size[1]} />
        {pressed && pointed && pressed.spot.join() !== pointed.join()
          ? rectangle(pressed.spot, pointed)
          : box && rectangle([box[0], box[2]], [box[3], box[5]])}
        {toLight.map(([x, , z], place) => (
          <g class="light" transform={`translate(${local(x + 0.5, z + 0.5).join()})`}>
            <circle r={dot} />
            <text font-size={1.3 * dot}>{place + 1}</text>
          </g>
        ))}
        {players.map(([x, , z]) => (
          <g transform={`translate(${local(x, z).join()})`}>
            {RANGES.map(([radius, colour]) => (
              <circle class="range" r={radius} stroke={colour} />
            ))}
            <circle class="player" r={0.6 * dot} />
          </g>
        ))}
      </svg>
      {map.chunks.length === 0 && <p class="corner">{t("The world has nothing saved here.")}</p>}
      {pointed && map.chunks.length > 0 && (
        <output class="corner">
          {[pointed[0], ground.heightAt(pointed) ?? "–", pointed[1]].join(" ")}
        </output>
      )}
    </div>
  );
}

export function WorldMap({ path }: { path: string }): JSX.Element {
  const { t } = useWords();
  const { farm, known, rate, change } = useBench();
  const [players, box, dimension] = ["players", "farm", "dimension"].map((key) =>
    valueOf(farm, known, key),
  );
  const given = Array.isArray(players) ? (players as Cell[]) : undefined;
  // It stays where it is when the player is put elsewhere.
  const [around, setAround] = useState(
    farm.set.players && given?.[0] ? [given[0][0], given[0][2]].map(Math.floor) : undefined,
  );
  const [below, setBelow] = useState<number>();
  const [zoom, setZoom] = useState(1);
  const [files] = useState(farm.files);
  const asked = useAsk<Overhead>({
    request: {
      question: "map",
      path,
      dimension: farm.set.dimension ?? (farm.kind === "scene" ? dimension : undefined),
      around,
      below,
    },
    files,
  });
  const [last, setLast] = useState<Overhead>();
  const map = asked.reply?.answer ?? last;
  useEffect(() => setLast(map), [map]);
  if (!map)
    return (
      <div class="stage waits">
        <Status asked={asked} />
      </div>
    );

  const set = (key: string, value: unknown): void =>
    change((own) =>
      withSetting(withSetting(own, "dimension", map.dimension), key, JSON.stringify(value)),
    );
  const toDimension = (name: unknown): void => {
    setAround(undefined);
    change((own) =>
      withSetting(
        withSetting(withSetting(own, "players", undefined), "farm", undefined),
        "dimension",
        String(name),
      ),
    );
  };
  const pan = ([east, south]: Spot): void =>
    setAround([map.around[0] + PAN * east, map.around[1] + PAN * south]);
  return (
    <>
      <div class="dials">
        <b>{t("Click to put the player. Drag to mark the farm.")}</b>
        <span class="buttons">
          {PANS.map(([arrow, name, way]) => (
            <button aria-label={t(name)} onClick={() => pan(way)}>
              {arrow}
            </button>
          ))}
          <select
            aria-label={t("Zoom")}
            value={zoom}
            onChange={(event) => setZoom(Number(event.currentTarget.value))}
          >
            {ZOOMS.map((own) => (
              <option value={own}>{own}×</option>
            ))}
          </select>
        </span>
      </div>
      <Sheet
        map={map}
        zoom={zoom}
        players={given ?? map.players.slice(0, 1)}
        box={Array.isArray(box) ? (box as Box) : undefined}
        toLight={rate.reply?.answer.places.map((place) => place.at) ?? []}
        onClick={(feet) => set("players", [feet])}
        onDrag={(own) => set("farm", own)}
      />
      <Status asked={asked} />
      <div class="form">
        <Field label={t("Dimension")}>
          <Choice
            label={t("The map's dimension")}
            value={map.dimension}
            choices={map.dimensions}
            onSet={toDimension}
          />
        </Field>
        <div class="field">
          <span>{t("Go to")}</span>
          <Numbers
            label={t("Go to")}
            value={map.around}
            names={["X", "Z"]}
            onSet={(spot) => setAround((spot as Spot).map(Math.floor))}
          />
        </div>
        <Field label={t("Look below Y")}>
          <input
            type="number"
            onChange={({ currentTarget: input }) =>
              setBelow(input.value ? Math.floor(input.valueAsNumber) : undefined)
            }
          />
        </Field>
      </div>
      <Swatches
        all={[
          [t("hoppers, redstone, slabs and other built blocks"), TROUBLE],
          [t("places to light up"), TO_LIGHT],
        ]}
      />
    </>
  );
}
