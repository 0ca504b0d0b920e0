/** The page's own words. The library has those of its answers. */

import CHINESE from "./chinese.json";

export const LANGS = ["en", "zh"] as const;
export type Lang = (typeof LANGS)[number];
export type InBoth<T> = Record<Lang, T>;
/** English that has its Chinese, so that none can be forgotten. */
export type Phrase = keyof typeof CHINESE;
/** What one and what many of a mob, an item or a block are called, by its id. */
export type Names = Record<string, [one: string, many: string]>;

export interface Words {
  lang: Lang;
  /** A phrase is a whole sentence, with `{gaps}` for its values. */
  t: (phrase: Phrase, values?: Record<string, string | number>) => string;
  one: (id: string) => string;
  many: (id: string) => string;
  perHour: (id: string) => string;
}

const known: InBoth<Map<string, Names[string]>> = { en: new Map(), zh: new Map() };

/** Each answer brings the names of all that it speaks of. */
export function learn(lang: Lang, names: Names): void {
  for (const [id, own] of Object.entries(names)) known[lang].set(id, own);
}

export function wordsIn(lang: Lang): Words {
  const t: Words["t"] = (phrase, values = {}) =>
    (lang === "zh" ? CHINESE[phrase] : phrase).replace(/\{(\w+)\}/g, (_, gap: string) =>
      String(values[gap]),
    );
  const name = (id: string, form: 0 | 1): string =>
    (known[lang].get(id)?.[form] ?? id).replaceAll("_", " ");
  return {
    lang,
    t,
    one: (id) => name(id, 0),
    many: (id) => name(id, 1),
    perHour: (id) => t("{what} per hour", { what: name(id, 1) }),
  };
}

export const inBoth = <T>(make: (lang: Lang) => T): InBoth<T> => ({
  en: make("en"),
  zh: make("zh"),
});
