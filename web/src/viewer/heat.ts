/** Where mobs spawn, linger or die, as coloured cells. */

import type { Maps } from "../work/answers";
import type { Heat } from "../work/parts";
import { heatColour } from "./colours";
import { type Group, tile } from "./view";

/** Mobs pass through nearly every cell, and those would hide the few where they stay or die. */
export const LEAST_SHOWN = 0.03;

export const hottestOf = (heat: Heat): number =>
  heat.reduce((most, [, { mean }]) => Math.max(most, mean), 0);

export function heatGroup(heat: Heat, kind: keyof Maps): Group {
  const hottest = hottestOf(heat);
  const [least, height] = kind === "spawns" ? [0, 0.14] : [LEAST_SHOWN * hottest, 0.9];
  const solids = heat
    .filter(([, { mean }]) => mean >= least)
    .map(([cell, { mean }]) => ({
      box: tile(cell, 0.96, height),
      colour: heatColour(mean / hottest),
      id: { cell },
    }));
  return { solids, opacity: 1 };
}
