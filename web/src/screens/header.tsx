import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Dropped } from "../farm/files";
import { recall, remember } from "../farm/memory";
import { PickFiles } from "../parts/controls";
import { addressOf, type Route } from "../routes";
import { useWords } from "../words/use-words";
import type { Lang, Phrase } from "../words/words";

const preferredTheme = (): string =>
  recall("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

interface Props {
  /** The other screens that have something on them. */
  links: [Phrase, Route][];
  /** Set where the screen has no button of its own for that. */
  onFiles?: (files: Dropped[]) => void;
  onLang: (lang: Lang) => void;
}

export function Header({ links, onFiles, onLang }: Props): JSX.Element {
  const { t, lang } = useWords();
  const [theme, setTheme] = useState(preferredTheme);
  useEffect(() => void (document.documentElement.dataset.theme = theme), [theme]);
  const otherLang = lang === "zh" ? "en" : "zh";
  const otherTheme = theme === "dark" ? "light" : "dark";
  const switchTheme = (): void => {
    remember("theme", otherTheme);
    setTheme(otherTheme);
  };
  return (
    <header>
      <a class="brand" href={addressOf({ screen: "home" })}>
        <i /> spawnlab
      </a>
      <nav>
        {onFiles && <PickFiles label={t("Open another")} onPick={onFiles} />}
        {links.map(([label, route]) => (
          <a class="button" href={addressOf(route)}>
            {t(label)}
          </a>
        ))}
        <button lang={otherLang} onClick={() => onLang(otherLang)}>
          {lang === "zh" ? "English" : "中文"}
        </button>
        <button aria-label={t(theme === "dark" ? "Light" : "Dark")} onClick={switchTheme}>
          ◐
        </button>
      </nav>
    </header>
  );
}
