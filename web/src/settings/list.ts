/** Which settings a farm has, and what each can be. */

import type { Farm } from "../farm/farm";
import { hasPlaces, type Known, movedBy, plus, valueOf } from "../farm/places";
import type { Cell, Form, Key } from "../work/answers";
import { entryOf, FARM_KEYS, PLACING_PARAMS, WORLD_KEYS } from "./labels";
import { isTable } from "./values";

export interface Setting {
  /** A scene key, or a parameter. */
  key: string;
  isAParam: boolean;
  /** With its places as F3 shows them. Undefined or null if it has none. */
  value: unknown;
  reason?: string | null;
  form?: Form;
  choices?: string[];
  /** A value that turns it off. */
  undoneBy?: string | null;
  /** It is listed without being asked for. */
  isMain: boolean;
}

/** The library's own lists. */
export interface Lists {
  keys: Key[];
  releases: string[];
}

/** They come first, and every farm has them. */
const FIRST = ["version", "server", "for", "players", "farm", "looting", "measure"];
/** The usual words of keys that take numbers or tables too. */
const USUAL: Record<string, string[]> = {
  looting: ["0", "1", "2", "3"],
  time: ["cycle", "noon", "midnight"],
  world_age: ["old", "new"],
  lifetime: ["simulated"],
  slime_chunks: ["all", "seed"],
};
/** They mean nothing without a schematic. */
const OF_A_SCHEMATIC = [
  "ground",
  "underground",
  "bedrock_ceiling",
  "drain",
  "remove_torches",
  "flush",
];

function moved(value: unknown, by: Cell): unknown {
  if (isTable(value))
    return Object.fromEntries(Object.entries(value).map(([name, own]) => [name, moved(own, by)]));
  if (!Array.isArray(value)) return value;
  if (!value.every((own) => typeof own === "number")) return value.map((own) => moved(own, by));
  const corners = [value.slice(0, 3), value.slice(3)] as Cell[];
  return corners.flatMap((corner) => plus(corner, by));
}

function choicesOf(key: Key, known: Known | undefined, releases: string[]): string[] | undefined {
  const { mobs = [], items = [], biomes } = known?.model.choices ?? {};
  const ofVersion: Record<string, string[] | undefined> = {
    version: releases.toReversed(),
    for: ["general", ...mobs],
    measure: ["items", "mobs", "xp", ...items.toSorted(), ...mobs],
    biome: biomes ?? [],
  };
  if (key.form.kind === "switch") return ["true", "false"];
  if (key.form.kind === "choice") return key.form.names;
  return entryOf(ofVersion, key.name) ?? entryOf(USUAL, key.name);
}

/** Those that shape it, each with its value. */
export function paramsOf(farm: Farm, known: Known | undefined): [string, string][] {
  const isOffered = ([name]: [string, string]): boolean =>
    name in farm.set || (!farm.isReshaped && !PLACING_PARAMS.includes(name));
  return (known?.params ?? [])
    .filter(isOffered)
    .map(([name, own]) => [name, farm.set[name] ?? own]);
}

export function settingsOf(farm: Farm, known: Known | undefined, lists: Lists): Setting[] {
  const params = paramsOf(farm, known);
  const hasASchematic = farm.kind === "schematic" || valueOf(farm, known, "at") !== undefined;
  const ofKey = (name: string): Setting[] => {
    const key = lists.keys.find((own) => own.name === name);
    const isShadowed = known?.params.some(([own]) => own === name);
    if (!key || isShadowed || (OF_A_SCHEMATIC.includes(name) && !hasASchematic)) return [];
    const reason = known?.model.settings.find((own) => own.key === name)?.reason;
    const given =
      valueOf(farm, known, name) ?? (name === "measure" ? known?.model.measure : undefined);
    const value = hasPlaces(lists.keys, name) ? moved(given, movedBy(farm, known)) : given;
    const isFirst =
      FIRST.includes(name) &&
      (name === "farm" ? farm.world !== undefined : name !== "for" || given !== undefined);
    return [
      {
        key: name,
        isAParam: false,
        value,
        reason,
        form: key.form,
        choices: choicesOf(key, known, lists.releases),
        undoneBy: key.undone_by,
        isMain: isFirst || Boolean(reason) || name in farm.set,
      },
    ];
  };
  const later = Object.keys({ ...FARM_KEYS, ...WORLD_KEYS }).filter(
    (name) => !FIRST.includes(name),
  );
  return [
    ...FIRST.flatMap(ofKey),
    ...params.map(([key, value]) => ({ key, isAParam: true, value, isMain: true })),
    ...later.flatMap(ofKey),
  ];
}
