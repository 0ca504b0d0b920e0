/** One mob of a replay, from its spawn to the chest that its drop ends in. */

import type { Words } from "../words/words";
import type { Cell, Replay } from "../work/answers";
import { type Blocks, shapeAt } from "./blocks";
import type { Still } from "./reel";
import { middleOf } from "./view";

const STORES = /chest|barrel|shulker_box/;

export interface Life {
  number: number;
  mob: string;
  /** The frame in which it spawns. */
  first: number;
  /** 2 if its drop gets into a chest, 1 if it drops anything. */
  getsTo: number;
}

/** Those that spawn in it, in their order. */
export function livesIn({ frames }: Replay, blocks: Blocks): Life[] {
  const lives = new Map<number, Life>();
  frames.forEach(({ mobs, parcels }, first) => {
    for (const { number, mob } of mobs)
      if (!lives.has(number)) lives.set(number, { number, mob, first, getsTo: 0 });
    for (const { of_mob, in_block } of parcels) {
      const life = lives.get(of_mob);
      const isStored = in_block !== null && STORES.test(shapeAt(blocks, in_block)?.block ?? "");
      if (life) life.getsTo = Math.max(life.getsTo, isStored ? 2 : 1);
    }
  });
  return [...lives.values()];
}

/** Of those that get furthest, the next after one. */
export function nextToFollow(lives: Life[], last = -1): Life | undefined {
  const furthest = lives.reduce((most, life) => Math.max(most, life.getsTo), 0);
  const worthIt = lives.filter((life) => life.getsTo === furthest);
  return worthIt.find((life) => life.number > last) ?? worthIt[0];
}

export interface Whereabouts {
  at?: Cell;
  says: string;
}

export function whereaboutsOf(
  life: Life,
  still: Still,
  tick: number,
  blocks: Blocks,
  { t, one }: Words,
): Whereabouts {
  const mob = one(life.mob);
  const seen = still.frame.mobs.find((own) => own.number === life.number);
  const parcel = still.parcels.get(life.number);
  const place = (point: Cell): string => point.map(Math.floor).join(" ");
  if (parcel) {
    const item = one(parcel.item);
    const thing = still.things.get(parcel.in_thing ?? -1);
    const at = parcel.in_block ? middleOf(parcel.in_block) : thing?.at;
    if (!at) return { says: t("Its {item} is lost.", { item }) };
    if (thing?.is_an_item)
      return { at, says: t("Its {item} is loose at {place}.", { item, place: place(at) }) };
    const holder = one(
      thing?.name ?? (parcel.in_block && shapeAt(blocks, parcel.in_block)?.block) ?? "",
    );
    return {
      at,
      says: t("Its {item} is in the {holder} at {place}.", { item, holder, place: place(at) }),
    };
  }
  if (seen) {
    const values = { mob, seconds: Math.floor((tick - life.first) / 20), place: place(seen.at) };
    return { at: seen.at, says: t("This {mob} is {seconds} s old, at {place}.", values) };
  }
  return {
    says: t(
      tick < life.first ? "This {mob} has yet to spawn." : "This {mob} is gone, and left nothing.",
      { mob },
    ),
  };
}
