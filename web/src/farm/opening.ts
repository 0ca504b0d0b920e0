/** From what a user drops or picks to a farm. */

import type { Dropped } from "../work/messages";
import { samplers } from "../work/pool";
import { dropped, type Farm } from "./farm";
import { recall, rememberedSettings } from "./memory";

/** A save's folders that say nothing of spawning, and may hold thousands of files. */
const IDLE_FOLDERS = ["poi", "stats", "advancements", "logs", "libraries", "plugins", "cache"];
/** Of several files, the input is the first that is of one of these kinds. */
const INPUTS = [
  /(^|\/)server\.properties$/,
  /(^|\/)level\.dat$/,
  /\.toml$/i,
  /\.(litematic|schem|schematic|nbt)$/i,
  /./,
];
const KINDS_OF_SAVE = 2;

export function pickedFiles(list: FileList): Dropped[] {
  return [...list].map((file) => dropped(file.webkitRelativePath || file.name, file));
}

async function filesUnder(entry: FileSystemEntry): Promise<Dropped[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) =>
      (entry as FileSystemFileEntry).file(done, fail),
    );
    return [dropped(entry.fullPath.slice(1), file)];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Dropped[] = [];
  for (;;) {
    // A browser gives a hundred at a time.
    const some = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (some.length === 0) return files;
    const wanted = some.filter((own) => !IDLE_FOLDERS.includes(own.name));
    files.push(...(await Promise.all(wanted.map(filesUnder))).flat());
  }
}

export async function droppedFiles(transfer: DataTransfer): Promise<Dropped[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return pickedFiles(transfer.files);
  return (await Promise.all(entries.map(filesUnder))).flat();
}

export async function farmOf(files: Dropped[]): Promise<Farm> {
  const { answer } = await samplers.ask<string[]>({ request: { question: "entries" }, files });
  const paths = answer.toSorted(
    (a, b) => a.split("/").length - b.split("/").length || a.length - b.length,
  );
  const kind = INPUTS.findIndex((pattern) => paths.some((path) => pattern.test(path)));
  const path = paths.find((own) => INPUTS[kind]?.test(own));
  if (path === undefined)
    throw new Error("there is no file in that\n  fix: drop a schematic, a scene or a world");
  // A save knows its own version and server, and a scene says them.
  if (kind < KINDS_OF_SAVE)
    return { files, path: path.split("/").slice(0, -1).join("/") || ".", set: {} };
  return { files, path, set: kind === KINDS_OF_SAVE ? {} : rememberedSettings() };
}

export async function templateFarm(name: string): Promise<Farm> {
  const request = { question: "template", name, version: recall("version") };
  const { answer } = await samplers.ask<string>({ request, files: [] });
  const path = `${name}.toml`;
  return { files: [dropped(path, new Blob([answer]))], path, set: rememberedSettings() };
}
