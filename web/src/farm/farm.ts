/** The farm in hand. It is one value, which every tab shows and none holds a copy of. */

import type { Job } from "../work/messages";
import { type Dropped, dropped } from "./files";
import type { Kind } from "./kinds";

export interface Farm {
  name: string;
  kind: Kind;
  files: Dropped[];
  /** Which of them is the input. */
  path: string;
  /** Keys and parameters, each with its value as a scene file would have it. */
  set: Record<string, string>;
  sampling?: { precision?: number; seed?: number };
  /** The path of the save that it stands in, even if it is a scene by now. */
  world?: string;
  /** Blocks were added at fixed places, which would stay behind if a parameter changed the rest. */
  isReshaped?: boolean;
}

export const inputOf = ({ path, name, set }: Farm): object => ({
  path,
  name,
  set: Object.entries(set).toSorted(),
});

/** For a question that samples nothing. */
export const jobFor = (farm: Farm, question: string, more: object = {}): Job => ({
  request: { question, input: inputOf(farm), ...more },
  files: farm.files,
});

export const sampledJob = (farm: Farm, question: string, more: object = {}): Job =>
  jobFor(farm, question, { sampling: farm.sampling ?? {}, ...more });

/** Whether two farms have all the same answers. */
export const isSame = (a: Farm, b: Farm): boolean =>
  a === b ||
  (JSON.stringify(sampledJob(a, "").request) === JSON.stringify(sampledJob(b, "").request) &&
    a.files.length === b.files.length &&
    a.files.every((file, place) => file.id === b.files[place]?.id));

export const withFile = (farm: Farm, file: Dropped): Farm => ({
  ...farm,
  files: [...farm.files.filter((own) => own.path !== file.path), file],
});

/** Where a scene that the library has written belongs: its paths start from the top. */
export const scenePathOf = (farm: Farm): string => `${farm.name}.toml`;

/** A scene's text in place of the input and its settings. The other files stay, since it may name them. */
export const withScene = (
  farm: Farm,
  text: string,
  path = scenePathOf(farm),
  id?: string,
): Farm => ({
  ...withFile(farm, dropped(path, new Blob([text]), id)),
  kind: "scene",
  path,
  set: {},
});

/** With a scene that the library has changed. The same `id` is the same farm, whose answers are known. */
export function withChange(farm: Farm, text: string, id: string, addsBlocks: boolean): Farm {
  const made = withScene(farm, text, scenePathOf(farm), id);
  return { ...made, isReshaped: farm.isReshaped || addsBlocks };
}

export const hasChange = (farm: Farm, id: string): boolean =>
  farm.files.some((file) => file.id === id);

/** With no value, the key is left to the library again. */
export function withSetting(farm: Farm, key: string, value: string | undefined): Farm {
  const others = Object.entries(farm.set).filter(([own]) => own !== key);
  return {
    ...farm,
    set: Object.fromEntries(value === undefined ? others : [...others, [key, value]]),
  };
}
