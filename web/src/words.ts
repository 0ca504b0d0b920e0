/** The page's own words. The library has those of its answers. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import CHINESE from "./chinese.json";

export type Lang = "en" | "zh";
/** English that has its Chinese, so that none can be forgotten. */
export type Phrase = keyof typeof CHINESE;

interface Vocabulary {
  lang: Lang;
  t: (phrase: Phrase) => string;
  /** For a text that may be the user's own, and is then left as it is. */
  maybe: (text: string) => string;
  perHour: (what: string) => string;
}

export function wordsIn(lang: Lang): Vocabulary {
  const maybe = (text: string): string =>
    lang === "zh" && Object.hasOwn(CHINESE, text) ? CHINESE[text as Phrase] : text;
  return {
    lang,
    t: maybe,
    maybe,
    perHour: (what) => (lang === "zh" ? `${what} / 小时` : `${what} per hour`),
  };
}

export const Words = createContext(wordsIn("en"));

export const useWords = (): Vocabulary => useContext(Words);
