/** What is to be seen, whichever way it is drawn. */

import type { Cell } from "../work/answers";
import type { Box } from "../work/parts";
import type { Blocks } from "./blocks";
import type { Rgb } from "./colours";
import type { Meshes } from "./mesh";

/** A box of one colour, in the world's coordinates. A click on it picks `id`. */
export interface Solid {
  box: Box;
  colour: Rgb;
  id?: Picked;
}

export type Picked = { cell: Cell } | { mob: number };

/** Solids that change together, and are as clear as each other. */
export interface Group {
  solids: Solid[];
  opacity: number;
}

export interface View {
  blocks: Blocks;
  meshes: Meshes;
  /** The lowest and the highest layer that are drawn. */
  layers: [number, number];
  seesThrough: boolean;
  hasRanges: boolean;
  /** All that is no block at rest: heat, marks, water, mobs. One is made anew only if it has changed. */
  groups: Record<string, Group | undefined>;
  /** The view keeps this point in its middle. */
  followed?: Cell;
}

export interface Surface {
  show(view: View): void;
  /** Brings all of a box into view. */
  fit(box: Box): void;
  /** In pixels from the top left. Undefined if it is out of view. */
  whereIs(point: Cell): [number, number] | undefined;
  dispose(): void;
}

export interface Listener {
  onPick: (picked: Picked) => void;
  onDrawn: () => void;
}

/** Around a player: no spawns inside the first, no despawns inside the second, nothing beyond the third. */
export const RANGES: [number, string][] = [
  [24, "#e5484d"],
  [32, "#e9a23b"],
  [128, "#2f7bff"],
];

/** Around the middle of its underside. */
export const body = ([x, y, z]: Cell, width: number, height: number): Box => [
  x - width / 2,
  y,
  z - width / 2,
  x + width / 2,
  y + height,
  z + width / 2,
];

/** On a cell's floor. */
export const tile = ([x, y, z]: Cell, width: number, height: number): Box =>
  body([x + 0.5, y, z + 0.5], width, height);

export const middleOf = ([x, y, z]: Cell): Cell => [x + 0.5, y + 0.5, z + 0.5];

export const cornersOf = (box: Box): Cell[] => [box.slice(0, 3) as Cell, box.slice(3) as Cell];

/** What stands on the highest layer is shown too. */
export const isWithin = (y: number, [lowest, highest]: [number, number]): boolean =>
  y >= lowest && y < highest + 2;
