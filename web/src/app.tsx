import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { recall, remember } from "./farm/memory";
import { Screens } from "./screens/screens";
import { WordsInUse } from "./words/use-words";
import { type Lang, wordsIn } from "./words/words";

const preferredLang = (): Lang =>
  (recall("lang") ?? navigator.language).startsWith("zh") ? "zh" : "en";

export function App(): JSX.Element {
  const [lang, setLang] = useState(preferredLang);
  const words = useMemo(() => wordsIn(lang), [lang]);
  useLayoutEffect(
    () => void (document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en"),
    [lang],
  );
  const choose = (own: Lang): void => {
    remember("lang", own);
    setLang(own);
  };
  return (
    <WordsInUse.Provider value={words}>
      <Screens onLang={choose} />
    </WordsInUse.Provider>
  );
}
