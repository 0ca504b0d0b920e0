/** The kinds of file that hold a farm, by their names. */

export type Kind = "schematic" | "scene" | "save";

/** Notepad adds the second ending. */
export const SCENE_FILE = /\.toml(\.txt)?$/i;
/** The last two are Bedrock Edition's, of which the library has more to say. */
export const SCHEMATIC_FILE = /\.(litematic|schem|schematic|nbt|mcstructure|mcworld)$/i;
export const FARM_FILE = new RegExp(`${SCENE_FILE.source}|${SCHEMATIC_FILE.source}`, "i");

export const isOfASave = (path: string): boolean => /(^|\/)level\.dat$|\.mca$/i.test(path);

export const lastPart = (path: string): string => path.split("/").pop() ?? "";

export const folderOf = (path: string): string => path.split("/").slice(0, -1).join("/");

export const stemOf = (path: string): string =>
  lastPart(path)
    .replace(FARM_FILE, "")
    .replace(/\.zip$/i, "");
