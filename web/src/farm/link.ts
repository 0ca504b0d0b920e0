/** A farm inside a link. It lies after the `#`, which a browser sends to no server. */

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

import { dropped, type Farm } from "./farm";

const START = "#farm=";
const SETTINGS = "settings.json";
/** Longer links do not get through chats and mail. */
const MOST_BYTES = 200_000;

/** There is none for a farm whose files are too large. */
export async function linkTo({ files, path, set }: Farm): Promise<string | undefined> {
  if (files.reduce((sum, file) => sum + file.blob.size, 0) > MOST_BYTES) return undefined;
  const entries: Record<string, Uint8Array> = {
    [SETTINGS]: strToU8(JSON.stringify({ path, set })),
  };
  for (const file of files)
    entries[`files/${file.path}`] = new Uint8Array(await file.blob.arrayBuffer());
  const text = btoa(strFromU8(zipSync(entries, { level: 9, mtime: "2000-01-01" }), true));
  return (
    location.href.split("#")[0] +
    START +
    text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")
  );
}

export function farmIn(hash: string): Farm | undefined {
  if (!hash.startsWith(START)) return undefined;
  try {
    const zip = strToU8(
      atob(hash.slice(START.length).replaceAll("-", "+").replaceAll("_", "/")),
      true,
    );
    let room = 2 * MOST_BYTES;
    const entries = unzipSync(zip, { filter: (entry) => (room -= entry.originalSize) >= 0 });
    const { path, set } = JSON.parse(strFromU8(entries[SETTINGS] ?? new Uint8Array())) as Farm;
    const own = Object.entries(entries).filter(([name]) => name !== SETTINGS);
    const files = own.map(([name, bytes]) =>
      dropped(name.replace("files/", ""), new Blob([bytes.slice()])),
    );
    const settings = Object.entries(set).map(([key, value]) => [key, String(value)]);
    return { files, path: String(path), set: Object.fromEntries(settings) as Farm["set"] };
  } catch {
    throw new Error("this link is cut off or damaged\n  fix: ask for it again, and copy all of it");
  }
}
