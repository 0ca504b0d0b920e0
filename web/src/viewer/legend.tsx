/** The keys to a model's colours. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { rough } from "../parts/numbers";
import { useWords } from "../words/use-words";
import type { Maps, Replay } from "../work/answers";
import type { Heat } from "../work/parts";
import { type Blocks, commonest } from "./blocks";
import {
  ADDED,
  blockColour,
  css,
  DYING,
  entityColour,
  heatColour,
  ITEM,
  POWERED,
  REMOVED,
  type Rgb,
  UNPOWERED,
  WATER,
} from "./colours";
import { hottestOf, LEAST_SHOWN } from "./heat";
import { RANGES } from "./view";

const MOST_BLOCKS = 12;

export function Swatches({ all }: { all: [string, Rgb][] }): JSX.Element {
  return (
    <ul class="legend">
      {all.map(([name, colour]) => (
        <li>
          <i style={{ background: css(colour) }} /> {name}
        </li>
      ))}
    </ul>
  );
}

export function BlocksKey({ blocks }: { blocks: Blocks }): JSX.Element {
  const { one } = useWords();
  const names = useMemo(() => commonest(blocks).slice(0, MOST_BLOCKS), [blocks.cells]);
  return <Swatches all={names.map((block) => [one(block), blockColour(block)])} />;
}

export function ChangeKey(): JSX.Element {
  const { t } = useWords();
  return (
    <Swatches
      all={[
        [t("to place"), ADDED],
        [t("to take away"), REMOVED],
      ]}
    />
  );
}

export function ReplayKey({ replay }: { replay: Replay }): JSX.Element {
  const { t, one } = useWords();
  const names = useMemo(() => {
    const all = new Set<string>();
    for (const { mobs, things } of replay.frames) {
      mobs.forEach((own) => all.add(own.mob));
      things.forEach((own) => own.is_an_item || all.add(own.name));
    }
    return [...all];
  }, [replay]);
  const rest: [string, Rgb][] = [
    [t("dying"), DYING],
    [t("item"), ITEM],
    [t("water"), WATER],
    [t("redstone on"), POWERED],
    [t("redstone off"), UNPOWERED],
  ];
  return (
    <Swatches
      all={[...names.map((name): [string, Rgb] => [one(name), entityColour(name)]), ...rest]}
    />
  );
}

/** `mobs` are those that the map of spawns counts. */
export function HeatKey({
  heat,
  kind,
  mobs,
}: {
  heat: Heat;
  kind: keyof Maps;
  mobs: string;
}): JSX.Element {
  const { t } = useWords();
  const hottest = useMemo(() => hottestOf(heat), [heat]);
  if (heat.length === 0)
    return (
      <p class="legend">
        {t(
          kind === "spawns"
            ? "Nothing spawns."
            : "Nothing to show. This needs mobs whose lives are played.",
        )}
      </p>
    );
  const ramp = [0, 0.25, 0.5, 0.75, 1].map((share) => css(heatColour(share)));
  const least = rough(LEAST_SHOWN * hottest);
  const units = {
    spawns: t("spawns per hour in a cell, of {mobs}", { mobs }),
    stays: t("mobs of all kinds in a cell, on average. Cells under {least} are left out", {
      least,
    }),
    deaths: t("kills of all kinds per hour in a cell. Cells under {least} are left out", { least }),
  };
  return (
    <p class="legend">
      <span>
        0 <i class="ramp" style={{ background: `linear-gradient(to right, ${ramp.join()})` }} />{" "}
        {rough(hottest)} {units[kind]}
      </span>
    </p>
  );
}

export function RangesKey(): JSX.Element {
  const { t } = useWords();
  const meanings = [
    t("24 blocks: nothing spawns nearer"),
    t("32: nothing despawns nearer"),
    t("128: mobs vanish beyond"),
  ];
  return (
    <ul class="legend">
      {RANGES.map(([, colour], place) => (
        <li>
          <i class="ring" style={{ borderColor: colour }} /> {meanings[place]}
        </li>
      ))}
    </ul>
  );
}
