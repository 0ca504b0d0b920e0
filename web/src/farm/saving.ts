/** The farm as it now is, as files. */

import { strToU8, zipSync } from "fflate";

import { save } from "../parts/save";
import type { Phrase } from "../words/words";
import type { Export } from "../work/answers";
import { replyTo } from "../work/asks";
import type { Job } from "../work/messages";
import { type Farm, jobFor, scenePathOf } from "./farm";
import { bytesOf } from "./files";
import { lastPart } from "./kinds";

export const LACKS_ITS_MACHINE: Phrase =
  "Its timers, kill zones or bait stand for a machine that the schematic does not have. Pasted as it is, it will not give this rate.";

/** It knows where it stands, so that it is rated in the same place when it is opened again. */
export async function saveSchematic(farm: Farm): Promise<void> {
  const { files } = await replyTo(jobFor(farm, "handout"));
  save(`${farm.name}.litematic`, files.litematic ?? "");
}

export const exportJob = (farm: Farm): Job => jobFor(farm, "export", { file: "farm.litematic" });

/** Why its schematic alone may give another rate, if it may. */
export async function lackOf(farm: Farm): Promise<Phrase | undefined> {
  if ((await replyTo<Export>(exportJob(farm))).answer.needs_machine) return LACKS_ITS_MACHINE;
  const isInTheFile =
    farm.kind === "schematic" && Object.keys(farm.set).every((key) => key === "at");
  return isInTheFile
    ? undefined
    : "A schematic has the blocks and their place, but no settings, so alone it may get another rate. Save farm keeps them too.";
}

export async function saveAs(farm: Farm, ending: "schem" | "mcfunction"): Promise<void> {
  const parts = Object.values(
    (await replyTo(jobFor(farm, "export", { file: `farm.${ending}` }))).files,
  );
  parts.forEach((bytes, place) =>
    save(`${farm.name}${place ? `-${place + 1}` : ""}.${ending}`, bytes),
  );
}

/** With every setting written in, and its path. */
async function sceneOf(farm: Farm): Promise<[string, string]> {
  if (farm.kind === "scene")
    return [(await replyTo<string>(jobFor(farm, "open"))).answer, farm.path];
  return [(await replyTo(jobFor(farm, "model"))).extras.scene ?? "", scenePathOf(farm)];
}

/** Its scene, in a zip with the schematics that it is built on. A save is too large to go along. */
export async function saveWhole(farm: Farm): Promise<void> {
  const [text, path] = await sceneOf(farm);
  const parts =
    farm.world === undefined
      ? farm.files.filter((file) => file.path !== path && text.includes(lastPart(file.path)))
      : [];
  if (parts.length === 0) return save(lastPart(path), text);
  const entries: Record<string, Uint8Array> = { [path]: strToU8(text) };
  for (const file of parts) entries[file.path] = await bytesOf(file);
  save(`${farm.name}.zip`, zipSync(entries).slice());
}
