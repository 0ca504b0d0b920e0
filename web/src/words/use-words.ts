import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { type Words, wordsIn } from "./words";

export const WordsInUse = createContext(wordsIn("en"));

export const useWords = (): Words => useContext(WordsInUse);
