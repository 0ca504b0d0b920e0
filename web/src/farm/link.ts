/** A farm inside a link, with its files. It lies after the `#`, which a browser sends to no server. */

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

import { refusal } from "../work/refusal";
import type { Farm } from "./farm";
import { bytesOf, dropped, sizeOf } from "./files";
import { type Kind, SCHEMATIC_FILE, stemOf } from "./kinds";

export const LINK_START = "#farm=";
const SETTINGS = "settings.json";
/** Longer links do not get through chats and mail. */
const MOST_BYTES = 200_000;

/** The first release wrote only `path` and `set`. */
type Settings = Pick<Farm, "path" | "set"> & Partial<Omit<Farm, "files">>;

/** There is none for a farm whose files are too large. */
export async function linkTo({ files, ...settings }: Farm): Promise<string | undefined> {
  if (sizeOf(files) > MOST_BYTES) return undefined;
  const entries: Record<string, Uint8Array> = { [SETTINGS]: strToU8(JSON.stringify(settings)) };
  for (const file of files) entries[`files/${file.path}`] = await bytesOf(file);
  const text = btoa(strFromU8(zipSync(entries, { level: 9, mtime: "2000-01-01" }), true));
  return (
    location.href.split("#")[0] +
    LINK_START +
    text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")
  );
}

function kindOf(path: string, paths: string[]): Kind {
  if (SCHEMATIC_FILE.test(path)) return "schematic";
  return /\.toml$/i.test(path) || (paths.includes(path) && !/\.(zip|mca)$/i.test(path))
    ? "scene"
    : "save";
}

export function farmInLink(hash: string): Farm {
  try {
    const text = hash.slice(LINK_START.length).replaceAll("-", "+").replaceAll("_", "/");
    let room = 2 * MOST_BYTES;
    const entries = unzipSync(strToU8(atob(text), true), {
      filter: (entry) => (room -= entry.originalSize) >= 0,
    });
    const told = JSON.parse(strFromU8(entries[SETTINGS] ?? new Uint8Array())) as Settings;
    const own = Object.entries(entries).filter(([name]) => name !== SETTINGS);
    const files = own.map(([name, bytes]) =>
      dropped(name.replace("files/", ""), new Blob([bytes.slice()])),
    );
    const path = String(told.path);
    const set = Object.entries(told.set).map(([key, value]) => [key, String(value)]);
    const kind =
      told.kind ??
      kindOf(
        path,
        files.map((file) => file.path),
      );
    return {
      name: String(told.name ?? stemOf(path)),
      kind,
      files,
      path,
      set: Object.fromEntries(set) as Farm["set"],
      sampling: told.sampling,
      world: kind === "save" ? path : told.world && String(told.world),
      isReshaped: told.isReshaped,
    };
  } catch {
    throw refusal("This link is cut off or damaged.", "Ask for it again, and copy all of it.");
  }
}
