/**
 * Where a farm stands. The page shows places as F3 does, and a scene's keys have them as they were
 * before its `move_by`.
 */

import type { Cell, Key, Model } from "../work/answers";
import { type Farm, withSetting } from "./farm";

/** The last model that could be built, with its farm. The farm in hand may be a few changes on. */
export interface Known {
  farm: Farm;
  model: Model;
  params: [string, string][];
}

const NOWHERE: Cell = [0, 0, 0];

export const plus = (a: Cell, b: Cell, times = 1): Cell =>
  a.map((own, axis) => own + times * (b[axis] ?? 0)) as Cell;

/** As far as it can be read without the library: a word stays text, and so does a table. */
export function valueOf(farm: Farm, known: Known | undefined, key: string): unknown {
  const typed = farm.set[key];
  const inForce = known?.model.settings.find((own) => own.key === key)?.value;
  // What has been taken back is no longer in force. A place stays, until the new one is known.
  if (typed === undefined) return key !== "at" && known?.farm.set[key] ? undefined : inForce;
  try {
    return /^(\[|true$|false$)/.test(typed) ? JSON.parse(typed) : typed;
  } catch {
    return known?.farm.set[key] === typed ? inForce : typed;
  }
}

function cellOf(farm: Farm, known: Known | undefined, key: string): Cell {
  const value = valueOf(farm, known, key);
  return Array.isArray(value) && value.length === 3 ? (value as Cell) : NOWHERE;
}

export const movedBy = (farm: Farm, known: Known | undefined): Cell =>
  cellOf(farm, known, "move_by");

/** Moves each list of three or six numbers in a value's text. */
export function shifted(typed: string, by: Cell): string {
  return typed.replace(/\[([-\d.,\s]+)\]/g, (list, inside: string) => {
    const numbers = inside.split(",").map(Number);
    if (numbers.length !== 3 && numbers.length !== 6) return list;
    const moved = numbers.map((own, place) => Number((own + (by[place % 3] ?? 0)).toFixed(6)));
    return `[${moved.join(", ")}]`;
  });
}

/** The lowest corner of its blocks. A save has none. */
export function cornerOf(farm: Farm, known: Known | undefined): Cell | undefined {
  if (!known?.model.corner) return undefined;
  const offset = (own: Farm): Cell => plus(cellOf(own, known, "at"), movedBy(own, known));
  return plus(plus(known.model.corner, offset(farm)), offset(known.farm), -1);
}

/** All of it: the blocks, the player, the machine, and whatever was added to it. */
export function movedTo(farm: Farm, known: Known, keys: Key[], corner: Cell): Farm {
  const by = plus(corner, cornerOf(farm, known) ?? corner, -1);
  if (farm.kind !== "schematic")
    return withSetting(farm, "move_by", JSON.stringify(plus(movedBy(farm, known), by)));
  // What was assumed for a schematic is worked out anew in its new place, as for the command.
  const given = Object.entries({ ...farm.set, at: JSON.stringify(cellOf(farm, known, "at")) });
  const moved = given.map(([key, typed]) => [
    key,
    hasPlaces(keys, key) ? shifted(typed, by) : typed,
  ]);
  return { ...farm, set: Object.fromEntries(moved) as Farm["set"] };
}

export const hasPlaces = (keys: Key[], key: string): boolean =>
  keys.some((own) => own.name === key && own.has_places);

/** Sets a key whose places, if it has any, are given as F3 shows them. */
export function withInTheWorld(
  farm: Farm,
  known: Known | undefined,
  keys: Key[],
  [key, typed]: [string, string | undefined],
): Farm {
  const back = plus(NOWHERE, movedBy(farm, known), -1);
  return withSetting(farm, key, typed && hasPlaces(keys, key) ? shifted(typed, back) : typed);
}

/** The levers that are thrown when it has been built, as F3 shows them. */
export function thrownLevers(farm: Farm, known: Known | undefined): Cell[] {
  const levers = valueOf(farm, known, "levers");
  return Array.isArray(levers) ? levers.map((at: Cell) => plus(at, movedBy(farm, known))) : [];
}

export function withLeverThrown(farm: Farm, known: Known, keys: Key[], at: Cell): Farm {
  const before = thrownLevers(farm, known);
  const others = before.filter((own) => own.join() !== at.join());
  const levers = JSON.stringify(others.length < before.length ? others : [...others, at]);
  const runs = valueOf(farm, known, "redstone") === true;
  return withInTheWorld(runs ? farm : withSetting(farm, "redstone", "true"), known, keys, [
    "levers",
    levers,
  ]);
}
