/** How each block is drawn. Most are their collision boxes. The parts of a machine have shapes of our own. */

import type { Shape } from "../work/answers";
import type { Box } from "../work/parts";
import { blockColour, POWERED, type Rgb, rgb, UNPOWERED } from "./colours";

export type Piece = [Box, Rgb];

export interface Look {
  pieces: Piece[];
  /** A machine stays solid where the rest is seen through. Water and glass are always clear. */
  stuff: "solid" | "machine" | "clear";
  /** It hides whatever touches it. */
  isFull: boolean;
  /** Set if it is nothing but that. */
  fluid?: string;
}

const MACHINE =
  /redstone(?!_ore)|repeater|comparator|observer|piston|dispenser|dropper|hopper|chest|barrel|lever|rail|tripwire|plate|spawner|_bed$|turtle_egg|campfire/;
const WOOD = rgb(0x9a7444);
const STONE = rgb(0x9d9fa2);
const IRON = rgb(0xc9ccd1);
const DARK = rgb(0x1e1e22);
const LIGHT = rgb(0xffd75e);
const SIDES = ["north", "east", "south", "west"];

/** In sixteenths. */
const box = (...corners: Box): Box => corners.map((own) => own / 16) as Box;

/** The shapes below face north. */
function turned([x1, y1, z1, x2, y2, z2]: Box, facing = "north"): Box {
  const all: Record<string, Box> = {
    south: [1 - x2, y1, 1 - z2, 1 - x1, y2, 1 - z1],
    west: [z1, y1, 1 - x2, z2, y2, 1 - x1],
    east: [1 - z2, y1, x1, 1 - z1, y2, x2],
    down: [x1, z1, 1 - y2, x2, z2, 1 - y1],
    up: [x1, 1 - z2, y1, x2, 1 - z1, y2],
  };
  return all[facing] ?? [x1, y1, z1, x2, y2, z2];
}

const OPPOSITE: Record<string, string> = {
  north: "south",
  south: "north",
  east: "west",
  west: "east",
  up: "down",
  down: "up",
};

/** What a shape is drawn from. */
interface State {
  is: Record<string, string | undefined>;
  colour: Rgb;
  /** Its collision boxes. */
  own: Piece[];
  /** Red, bright if it is on. */
  signal: Rgb;
  /** Turns a piece the way that it faces, or for a switch away from what holds it. */
  facing: (piece: Box, colour: Rgb) => Piece;
}

const arms = ({ is }: State, arm: Box, colour: Rgb, isThere: (side?: string) => boolean): Piece[] =>
  SIDES.filter((side) => isThere(is[side])).map((side) => [turned(arm, side), colour]);

function rail({ is, signal }: State): Piece[] {
  const shape = is.shape ?? "north_south";
  const ends = shape.startsWith("ascending")
    ? [shape.slice(10), OPPOSITE[shape.slice(10)]]
    : shape.split("_");
  return ends.flatMap((side, end) => {
    const up = shape.startsWith("ascending") ? (end ? 4 : 11) : 0;
    const bars = [box(2, up, 0, 4, up + 2, 8), box(12, up, 0, 14, up + 2, 8)];
    const tie: Piece = [turned(box(4, up, 3, 12, up + 1, 6), side), is.powered ? signal : WOOD];
    return [...bars.map((bar): Piece => [turned(bar, side), IRON]), tie];
  });
}

const OWN_SHAPES: [RegExp, (state: State) => Piece[]][] = [
  [
    /wall_torch/,
    (s) => [
      s.facing(box(7, 3, 12, 9, 11, 16), WOOD),
      s.facing(box(6, 11, 11, 10, 15, 15), s.is.lit ? s.signal : s.colour),
    ],
  ],
  [
    /torch$/,
    (s) => [
      [box(7, 0, 7, 9, 8, 9), WOOD],
      [box(6, 8, 6, 10, 12, 10), s.is.lit ? s.signal : s.colour],
    ],
  ],
  [
    /redstone_wire/,
    (s) => [
      [box(5, 0, 5, 11, 1, 11), s.signal],
      ...arms(s, box(6, 0, 0, 10, 1, 5), s.signal, (side) => side !== "none"),
      ...arms(s, box(6, 1, 0, 10, 16, 1), s.signal, (side) => side === "up"),
    ],
  ],
  [
    /repeater/,
    (s) => {
      const delay = 11 - 2 * Number(s.is.delay ?? 1);
      return [
        [box(0, 0, 0, 16, 2, 16), STONE],
        s.facing(box(6, 2, 12, 10, 7, 15), s.signal),
        s.facing(box(6, 2, delay - 2, 10, 7, delay + 1), s.signal),
      ];
    },
  ],
  [
    /comparator/,
    (s) => [
      [box(0, 0, 0, 16, 2, 16), STONE],
      ...[box(2, 2, 2, 6, 7, 5), box(10, 2, 2, 14, 7, 5), box(6, 2, 11, 10, 5, 14)].map((own) =>
        s.facing(own, s.signal),
      ),
    ],
  ],
  [
    /^lever/,
    (s) => {
      const lean = s.is.powered === "true" ? 3 : 10;
      return [
        s.facing(box(4, 3, 13, 12, 13, 16), STONE),
        s.facing(box(6.5, lean, 5, 9.5, lean + 3, 13), s.signal),
      ];
    },
  ],
  [
    /button/,
    (s) => [s.facing(box(5, 6, 14, 11, 10, 16), s.is.powered === "true" ? POWERED : s.colour)],
  ],
  [/pressure_plate/, (s) => [[box(1, 0, 1, 15, 1, 15), s.signal === POWERED ? POWERED : s.colour]]],
  [
    /tripwire_hook/,
    (s) => [s.facing(box(6, 1, 14, 10, 10, 16), WOOD), s.facing(box(6, 2, 9, 10, 4, 14), s.signal)],
  ],
  [
    /tripwire/,
    (s) => [
      [box(7, 1, 7, 9, 2, 9), s.colour],
      ...arms(
        s,
        box(7.5, 1, 0, 8.5, 2, 7),
        s.signal === POWERED ? POWERED : s.colour,
        (side) => side === "true",
      ),
    ],
  ],
  [/rail$/, rail],
  [
    /observer/,
    (s) => [
      ...s.own,
      s.facing(box(2, 9, -0.3, 14, 12, 0), DARK),
      s.facing(box(5, 5, 16, 11, 11, 16.4), s.signal),
    ],
  ],
  [
    /dispenser|dropper/,
    (s) => [
      ...s.own,
      s.facing(box(4, 4, -0.3, 12, 12, 0), s.is.triggered === "true" ? POWERED : DARK),
    ],
  ],
  [/piston_head/, (s) => s.own.map(([own]) => [own, WOOD])],
  [
    /piston$/,
    (s) =>
      s.is.extended === "true"
        ? s.own
        : [s.facing(box(0, 0, 4, 16, 16, 16), s.colour), s.facing(box(0, 0, 0, 16, 16, 4), WOOD)],
  ],
  [
    /^hopper/,
    (s) => (s.is.enabled === "false" ? s.own.map(([own]) => [own, rgb(0x8c3a34)]) : s.own),
  ],
  [/chest$/, (s) => [...s.own, s.facing(box(7, 7, 0, 9, 11, 1), IRON)]],
  [
    /redstone_lamp|copper_bulb/,
    (s) => s.own.map(([own]) => [own, s.is.lit === "true" ? LIGHT : s.colour]),
  ],
  [
    /campfire/,
    (s) => [
      [box(0, 0, 0, 16, 5, 16), WOOD],
      [box(4, 5, 4, 12, 12, 12), s.colour],
    ],
  ],
  [/wall_sign|wall_banner/, (s) => [s.facing(box(0, 4, 14, 16, 12, 16), s.colour)]],
  [
    /_sign$|banner$/,
    (s) => [
      [box(7, 0, 7, 9, 8, 9), s.colour],
      [box(1, 8, 7, 15, 16, 9), s.colour],
    ],
  ],
  [
    /fence_gate/,
    (s) =>
      (s.is.open === "true"
        ? [box(0, 5, 0, 2, 16, 9), box(14, 5, 0, 16, 16, 9)]
        : [box(0, 5, 7, 16, 16, 9)]
      ).map((own) => s.facing(own, s.colour)),
  ],
  [
    /nether_portal/,
    (s) => [[turned(box(0, 0, 6, 16, 16, 10), s.is.axis === "z" ? "east" : "north"), s.colour]],
  ],
  [/^vine|lichen/, (s) => arms(s, box(0, 0, 0, 16, 16, 1), s.colour, (side) => side === "true")],
  [/^snow$/, (s) => [[box(0, 0, 0, 16, 2 * Number(s.is.layers ?? 1), 16), s.colour]]],
  [/powder_snow|cobweb|fire$/, (s) => [[box(1, 0, 1, 15, 15, 15), s.colour]]],
];

/** A plant, or anything else that nothing collides with. */
const SMALL = box(5, 0, 5, 11, 9, 11);

export function lookOf({ block, properties: is, boxes, fluid, fluid_height }: Shape): Look {
  const ownShape = OWN_SHAPES.find(([pattern]) => pattern.test(block))?.[1];
  if (fluid && boxes.length === 0 && !ownShape) {
    const pieces: Piece[] = [[[0, 0, 0, 1, fluid_height, 1], blockColour(fluid)]];
    return { pieces, stuff: fluid === "water" ? "clear" : "machine", isFull: false, fluid };
  }
  const colour = blockColour(block);
  // Fences and walls are a half block taller to a mob than to the eye.
  const own = boxes.map((corners): Piece => [
    corners.with(4, Math.min(1, corners[4])) as Box,
    colour,
  ]);
  const isOn = is.powered === "true" || is.lit === "true" || Number(is.power) > 0;
  const way = { floor: "up", ceiling: "down" }[is.face ?? ""] ?? is.facing;
  const facing = (piece: Box, paint: Rgb): Piece => [turned(piece, way), paint];
  const pieces = ownShape?.({ is, colour, own, signal: isOn ? POWERED : UNPOWERED, facing }) ?? own;
  const isClear = /glass|portal|^ice|cobweb/.test(block);
  return {
    pieces: pieces.length > 0 ? pieces : [[SMALL, colour]],
    stuff: isClear ? "clear" : MACHINE.test(block) ? "machine" : "solid",
    isFull: !isClear && boxes.join() === "0,0,0,1,1,1",
  };
}
