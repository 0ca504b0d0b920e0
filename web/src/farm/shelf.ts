/** The recent farms, which are kept in the browser. A browser may refuse to keep anything. */

import {
  createStore,
  del,
  delMany,
  get,
  getMany,
  keys,
  set,
  setMany,
  update,
  values,
} from "idb-keyval";

import type { Farm } from "./farm";
import { blobOf, blobs, type Dropped, sizeOf } from "./files";
import { filesOf, type Project } from "./project";

/** A later release must open all that an earlier one has stored. What a later one has, is left alone. */
const FORMAT = 1;
const MOST_FARMS = 50;
/** A larger world is kept without its files, and asks for them again. */
const MOST_BYTES = 300 * 2 ** 20;
const RANKED = "ranked";

export interface Shelved {
  format: number;
  usedAt: number;
  project: Project;
}

interface Ranked {
  format: number;
  farms: Farm[];
}

const farms = createStore("spawnlab farms", "farms");
const files = createStore("spawnlab files", "files");
const storedIds = new Set<string>();

async function keepFiles(all: Dropped[]): Promise<void> {
  const atHand = all.filter((file) => blobs.has(file.id));
  // Its scenes are the user's own work, so they are kept whatever its world weighs.
  const wanted =
    sizeOf(atHand) > MOST_BYTES
      ? atHand.filter((own) => !own.path.includes("/") && sizeOf([own]) < MOST_BYTES)
      : atHand;
  const fresh = wanted.filter((file) => !storedIds.has(file.id));
  fresh.forEach((file) => storedIds.add(file.id));
  await setMany(
    fresh.map((file) => [file.id, blobOf(file)]),
    files,
  );
}

async function fetchFiles(all: Dropped[]): Promise<void> {
  const lacking = all.filter((file) => !blobs.has(file.id));
  const found = await getMany<Blob | undefined>(
    lacking.map((file) => file.id),
    files,
  );
  lacking.forEach(({ id }, place) => {
    const blob = found[place];
    if (!blob) return;
    blobs.set(id, blob);
    storedIds.add(id);
  });
}

/** The user's own work in it, as against what was merely looked at. */
const workIn = ({ steps, draft }: Project): string => JSON.stringify([steps, draft]);

/** By their ids: what this tab has last read or written. */
const lastSeen = new Map<string, string>();

/** It is `taken`, and not written, if another tab has changed the same farm meanwhile. */
export type Shelving = "kept" | "refused" | "taken";

export async function shelve(project: Project): Promise<Shelving> {
  let isTaken = false;
  const replace = (old: Shelved | undefined): Shelved => {
    isTaken = old !== undefined && workIn(old.project) !== lastSeen.get(project.id);
    if (old && isTaken) return old;
    lastSeen.set(project.id, workIn(project));
    return { format: FORMAT, usedAt: Date.now(), project };
  };
  const done = await Promise.allSettled([
    update(project.id, replace, farms),
    keepFiles(filesOf(project)),
  ]);
  if (isTaken) return "taken";
  return done.every((own) => own.status === "fulfilled") ? "kept" : "refused";
}

export async function unshelve(id: string): Promise<Project | undefined> {
  const shelved = await get<Shelved>(id, farms).catch(() => undefined);
  if (shelved?.format !== FORMAT || !shelved.project) return undefined;
  lastSeen.set(id, workIn(shelved.project));
  await fetchFiles(filesOf(shelved.project));
  return shelved.project;
}

/** The latest first. */
export async function recent(): Promise<Shelved[]> {
  const all = await values<Shelved>(farms).catch(() => []);
  const own = all.filter((shelved) => shelved.format === FORMAT && shelved.project);
  return own.sort((a, b) => b.usedAt - a.usedAt);
}

export const forget = (id: string): Promise<void> => del(id, farms);

/** Several that were dropped together. Only the last such set is kept. */
export async function shelveRanked(ranked: Farm[]): Promise<void> {
  const kept: Ranked = { format: FORMAT, farms: ranked };
  await Promise.allSettled([
    set(RANKED, kept, farms),
    keepFiles(ranked.flatMap((own) => own.files)),
  ]);
}

export async function unshelveRanked(): Promise<Farm[] | undefined> {
  const kept = await get<Ranked>(RANKED, farms).catch(() => undefined);
  if (kept?.format !== FORMAT) return undefined;
  await fetchFiles(kept.farms.flatMap((own) => own.files));
  return kept.farms;
}

/** Throws out the oldest farms, and the files that no farm needs. */
export async function tidyShelf(): Promise<void> {
  // Listed first, so that a file which is stored meanwhile is not among them.
  const stored = await keys<string>(files);
  await delMany(
    (await recent()).slice(MOST_FARMS).map((own) => own.project.id),
    farms,
  );
  const all = await values<Shelved | Ranked>(farms);
  if (all.some((own) => own.format !== FORMAT)) return;
  const needed = all.flatMap((own) =>
    "project" in own ? filesOf(own.project) : own.farms.flatMap((farm) => farm.files),
  );
  const ids = new Set(needed.map((file) => file.id));
  const unneeded = stored.filter((id) => !ids.has(id));
  unneeded.forEach((id) => storedIds.delete(id));
  await delMany(unneeded, files);
}
