/** The settings that a sweep can turn. */

import { type Farm, withSetting } from "../farm/farm";
import { cornerOf, type Known, movedTo, valueOf, withInTheWorld } from "../farm/places";
import { entryOf, PARAMS } from "../settings/labels";
import { type Lists, paramsOf } from "../settings/list";
import type { Words } from "../words/words";
import type { Cell } from "../work/answers";

export interface Knob {
  name: string;
  label: string;
  /** Numbers, as the library reads a list of them. */
  usual?: string;
  /** Or words, with those that are ticked at first. */
  choices?: [string[], string[]];
  turn: (farm: Farm, value: string) => Farm;
}

/** The lowest layers of the overworld hold bedrock. */
const OVER_BEDROCK = 5;
const HEIGHTS = 6;
const USUAL_VERSIONS = ["1.18.2", "1.20.4", "1.21", "1.21.11"];
const SERVERS = ["vanilla", "spigot", "paper", "purpur"];

const listed = (values: number[]): string =>
  [...new Set(values.map(Math.round))].sort((a, b) => a - b).join(", ");

const around = (value: number): string =>
  Number.isFinite(value) ? listed([0.5, 1, 1.5, 2].map((factor) => factor * value)) : "";

/** From the world's bottom to somewhat over where it stands. */
function heightsFor(
  {
    model: {
      heights: [bottom, top],
      box,
    },
  }: Known,
  now: number,
): string {
  const lowest = Math.min(now, bottom < 0 ? bottom + OVER_BEDROCK : bottom);
  const highest = Math.max(now, Math.min(top - box[4] + box[1], Math.max(now + 32, lowest + 100)));
  const even = Array.from(
    { length: HEIGHTS },
    (_, place) => lowest + (place * (highest - lowest)) / (HEIGHTS - 1),
  );
  return listed([...even, now]);
}

export function knobsOf(farm: Farm, known: Known | undefined, lists: Lists, { t }: Words): Knob[] {
  if (!known) return [];
  const ofKey = (name: string, label: string, values: Pick<Knob, "usual" | "choices">): Knob => ({
    name,
    label,
    ...values,
    turn: (own, value) => withSetting(own, name, value),
  });
  const corner = cornerOf(farm, known);
  const [feet = [0, 0, 0], ...others] = known.model.players;
  const clockItems = valueOf(farm, known, "clock_items");
  const ofParam = ([name, value]: [string, string]): Knob => {
    const label = entryOf(PARAMS, name);
    return ofKey(name, label ? t(label) : name, { usual: around(Number(value)) });
  };
  const height = (at: Cell): Knob => ({
    name: "height",
    label: t("Y of the lowest block"),
    usual: heightsFor(known, at[1]),
    turn: (own, y) => movedTo(own, known, lists.keys, at.with(1, Math.floor(Number(y))) as Cell),
  });
  return [
    ...(corner ? [height(corner)] : []),
    ...paramsOf(farm, known).map(ofParam),
    ...(clockItems
      ? [
          ofKey("clock_items", t("Items in the hopper clock"), {
            usual: around(Number(clockItems)),
          }),
        ]
      : []),
    {
      name: "players",
      label: t("Y of the player"),
      usual: listed([-40, -20, 0, 20, 40].map((by) => feet[1] + by)),
      turn: (own, y) =>
        withInTheWorld(own, known, lists.keys, [
          "players",
          JSON.stringify([feet.with(1, Number(y)), ...others]),
        ]),
    },
    ofKey("looting", t("Looting"), { usual: "0, 1, 2, 3" }),
    ofKey("version", t("Version"), {
      choices: [lists.releases, [...USUAL_VERSIONS, ...lists.releases.slice(-1)]],
    }),
    ofKey("server", t("Server"), { choices: [SERVERS, SERVERS.slice(0, 3)] }),
    ofKey("lifetime", t("Lifetime"), { usual: "0..1200:200" }),
  ];
}
