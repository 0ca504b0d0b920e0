/** A setting's value, as the library takes it and as a user reads it. */

import type { Words } from "../words/words";
import { entryOf, VALUES } from "./labels";

export const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function toml(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(toml).join(", ")}]`;
  if (!isTable(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([name, own]) => `${toml(name)} = ${toml(own)}`);
  return `{ ${entries.join(", ")} }`;
}

/** A word needs no quotes. */
export const typed = (value: unknown): string => (typeof value === "string" ? value : toml(value));

export function shownWord(word: string, words: Words): string {
  const label = entryOf(VALUES, word);
  return label ? words.t(label) : words.one(word);
}

/** From a value's text, without the brackets and the names of a table's entries. */
export function shownValue(text: string, words: Words): string {
  const plain = text.replace(/\b(kind|box|at) = /g, "").replace(/[[\]{}"',]/g, " ");
  const each = plain
    .trim()
    .split(/\s+/)
    .map((word) => (word === "=" ? "→" : shownWord(word, words)));
  return each.join(" ") || words.t("nothing");
}
