/** Where mobs spawn, linger or die, as coloured cells. */

import type { Maps } from "../work/answers";
import type { Heat } from "../work/parts";
import { heatColour } from "./colours";
import { type Group, tile } from "./view";

/** Mobs pass through nearly every cell, and those would hide the few where they stay or die. */
export const LEAST_SHOWN = 0.02;

export const hottestOf = (heat: Heat): number =>
  heat.reduce((most, [, { mean }]) => Math.max(most, mean), 0);

/** Spawns are tiles on their floors. The others are cubes that grow with their share, for the same reason. */
export function heatGroup(heat: Heat, kind: keyof Maps): Group {
  const hottest = hottestOf(heat);
  const solids = heat.flatMap(([cell, { mean }]) => {
    const share = mean / hottest;
    const box =
      kind === "spawns" ? tile(cell, 0.96, 0.14) : tile(cell, Math.sqrt(share), Math.sqrt(share));
    return kind === "spawns" || share >= LEAST_SHOWN
      ? [{ box, colour: heatColour(share), id: { cell } }]
      : [];
  });
  return { solids, opacity: 1 };
}
