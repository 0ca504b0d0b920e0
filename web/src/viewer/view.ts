/** What is to be seen, whichever way it is drawn. */

import type { Cell, Frame } from "../work/answers";
import type { Heat } from "../work/parts";
import type { Blocks, Marks } from "./blocks";
import type { Meshes } from "./mesh";

export interface View {
  blocks: Blocks;
  meshes: Meshes;
  /** The highest layer that is drawn. */
  cut: number;
  heat: Heat;
  /** The value that gets the hottest colour. */
  hottest: number;
  seesThrough: boolean;
  hasRanges: boolean;
  marks?: Marks;
  picked?: Cell;
  mobs: Frame["mobs"];
  water: Frame["water"];
}

export interface Surface {
  show(view: View): void;
  dispose(): void;
}

/** Around a player: no spawns inside the first, no despawns inside the second, nothing beyond the third. */
export const RANGES: [number, string][] = [
  [24, "#e5484d"],
  [32, "#e9a23b"],
  [128, "#2f7bff"],
];
