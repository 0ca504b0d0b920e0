/** Answers that are kept in the browser, so that a reload works nothing out again. */

import { createStore, delMany, get, setMany } from "idb-keyval";

import type { InBoth } from "../words/words";
import type { Painted, Reply } from "./messages";

declare const BUILD: string;

export interface Kept {
  replies: InBoth<Reply<unknown>>;
  painted?: Partial<InBoth<Painted>>;
}

/** The points of a sweep are small, so they count for little. */
const ROOM = 100;
const ROOM_FOR_A_POINT = 0.1;
/** A replay is large and quick to make, and what is in a file is asked only once. */
const NOT_KEPT = ["replay", "entries"];
const INDEX = "index";

const store = createStore("spawnlab answers", "answers");
/** The keys with the room that each takes, the oldest first. */
const index = get<[string, number][]>(INDEX, store)
  .catch(() => undefined)
  .then((own) => new Map(own));

/** Another build of the page may give another answer. */
const ofThisBuild = (key: string): string => `${BUILD} ${key}`;

export async function recallAnswer(key: string): Promise<Kept | undefined> {
  if (!(await index).has(ofThisBuild(key))) return undefined;
  return get<Kept>(ofThisBuild(key), store).catch(() => undefined);
}

export async function keepAnswer(key: string, question: string, kept: Kept): Promise<void> {
  if (NOT_KEPT.includes(question)) return;
  const all = await index;
  all.delete(ofThisBuild(key));
  all.set(ofThisBuild(key), question === "rate" ? ROOM_FOR_A_POINT : 1);
  let excess = [...all.values()].reduce((sum, room) => sum + room, -ROOM);
  const oldest = [...all].filter(([, room]) => (excess -= room) + room > 0).map(([own]) => own);
  oldest.forEach((own) => all.delete(own));
  const entries: [string, unknown][] = [
    [ofThisBuild(key), kept],
    [INDEX, [...all]],
  ];
  // If the browser has no room, the answer is worked out again when it is next wanted.
  await Promise.allSettled([delMany(oldest, store), setMany(entries, store)]);
}
