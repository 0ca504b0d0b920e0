/** From the files that a user brings to the farms in them. */

import { strFromU8 } from "fflate";

import { replyTo } from "../work/asks";
import type { Entries } from "../work/messages";
import { refusal } from "../work/refusal";
import { type Farm, jobFor } from "./farm";
import { blobOf, type Dropped, dropped } from "./files";
import { folderOf, isOfASave, lastPart, SCENE_FILE, SCHEMATIC_FILE, stemOf } from "./kinds";
import { rememberedSettings } from "./memory";
import { type Project, projectOf } from "./project";

/** A server's folder has many other TOML files, for its mods. */
const OF_A_SCENE = /^\s*(world|schematic|build)\s*=/im;
const GZIP = "31,139";

const farm = (kind: Farm["kind"], files: Dropped[], path: string): Farm => ({
  // Every server calls its world "world".
  name: stemOf(path.replace(/\/world$/, "").replace(/^\.$/, "world")),
  kind,
  files,
  path,
  set: {},
  world: kind === "save" ? path : undefined,
});

/** What lies between a world's folder and its region files, for a world with no `level.dat`. */
const TO_THE_REGIONS = /(^|\/)((DIM-?1|dimensions\/[^/]+\/[^/]+)\/)?(region|entities|poi)$/;
/** Spigot keeps a world's other dimensions in folders beside it. */
const OTHER_DIMENSION = /_(nether|the_end)$/;

/** A server's folder stands for the worlds in it, and a world's for its regions. */
function savesIn(paths: string[]): string[] {
  const foldersOf = (pattern: RegExp): string[] =>
    paths
      .filter((path) => pattern.test(path))
      .map((path) => folderOf(path).replace(TO_THE_REGIONS, "") || ".");
  const kinds = [/(^|\/)server\.properties$/i, /(^|\/)level\.dat$/i, /\.mca$/i].map(foldersOf);
  const found = [...new Set(kinds.find((own) => own.length > 0))];
  const isAPartOf = (own: string, other: string): boolean =>
    own !== other && (own.startsWith(`${other}/`) || own.replace(OTHER_DIMENSION, "") === other);
  return found.filter((own) => !found.some((other) => isAPartOf(own, other)));
}

async function withoutAnEnding(files: Dropped[]): Promise<Farm[]> {
  const [file, ...more] = files;
  const start = file && new Uint8Array(await blobOf(file).slice(0, 2).arrayBuffer());
  if (file && more.length === 0 && start?.join() === GZIP)
    return [farm("schematic", files, file.path)];
  throw refusal(
    "This is no schematic, scene or world.",
    "Choose a .litematic, .schem or .nbt file, or a world's folder or zip.",
    files.length === 1 ? file?.path : null,
  );
}

/** At least one. A schematic that a scene names is a part of that scene. */
export async function farmsIn(files: Dropped[]): Promise<Farm[]> {
  const { answer: paths, files: found } = await replyTo<Entries>({
    request: { question: "entries" },
    files,
  });
  const texts = new Map(
    Object.entries(found).flatMap(([path, bytes]) =>
      SCENE_FILE.test(path) ? [[path, strFromU8(bytes)]] : [],
    ),
  );
  if (paths.some(isOfASave)) {
    const scenes = [...texts].filter(([, text]) => OF_A_SCENE.test(text));
    const saves = savesIn(paths);
    const world = saves.length === 1 ? saves[0] : undefined;
    return scenes.length > 0
      ? scenes.map(([path]) => ({ ...farm("scene", files, path), world }))
      : saves.map((path) => farm("save", files, path));
  }
  // Copies, which stay as they are when the game saves the file anew.
  const own = Object.entries(found).map(([path, bytes]) =>
    dropped(files.length === 1 ? path.replace(/^[^/]*\.zip\//i, "") : path, new Blob([bytes])),
  );
  const isNamed = (file: Dropped): boolean =>
    [...texts.values()].some((text) => text.includes(lastPart(file.path)));
  const schematics = own.filter((file) => SCHEMATIC_FILE.test(file.path));
  const parts = schematics.filter(isNamed);
  const farms = [
    ...own
      .filter((file) => SCENE_FILE.test(file.path))
      .map((file) => farm("scene", [...parts, file], file.path)),
    ...schematics
      .filter((file) => !isNamed(file))
      .map((file) => farm("schematic", [file], file.path)),
  ];
  return farms.length > 0 ? farms : withoutAnEnding(files);
}

/** A save knows its own version and server, and a scene says them. */
export async function projectFor(opened: Farm): Promise<Project> {
  if (opened.kind === "scene") return projectOf(opened);
  // A damaged file is refused here, and leaves the farm in hand where it is.
  await replyTo(jobFor(opened, "open"));
  const set = { ...rememberedSettings(), ...opened.set };
  if (opened.kind === "save") return projectOf(opened);
  const isRemembered = set.version !== opened.set.version;
  return projectOf({ ...opened, set }, isRemembered ? opened : undefined);
}

export async function templateFarm(name: string, version?: string): Promise<Farm> {
  const { answer } = await replyTo<string>({
    request: { question: "template", name, version },
    files: [],
  });
  const path = `${name.replace("real-", "")}.toml`;
  return farm("scene", [dropped(path, new Blob([answer]))], path);
}

export async function templateProject(name: string): Promise<Project> {
  const { version, ...set } = rememberedSettings();
  const newest = { ...(await templateFarm(name)), set };
  if (!version) return projectOf(newest);
  return projectOf({ ...(await templateFarm(name, version)), set }, newest);
}
