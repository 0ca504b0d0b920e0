import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Farm } from "./farm/farm";
import { farmIn } from "./farm/link";
import { recall, remember } from "./farm/memory";
import { droppedFiles, farmOf } from "./farm/opening";
import { PickFiles } from "./parts/controls";
import { Problem } from "./parts/status";
import { Article } from "./screens/article";
import { Home } from "./screens/home";
import { Workbench } from "./screens/workbench";
import { type Lang, Words, wordsIn } from "./words";

const preferredLang = (): Lang =>
  (recall("lang") ?? navigator.language).startsWith("zh") ? "zh" : "en";

const preferredTheme = (): string =>
  recall("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

export function App(): JSX.Element {
  const [lang, setLang] = useState(preferredLang);
  const [theme, setTheme] = useState(preferredTheme);
  const [screen, setScreen] = useState<"home" | "farm" | "article">("home");
  const [farm, setFarm] = useState<Farm>();
  // Each farm that is opened gets a workbench of its own, with none of the last one's questions.
  const [opened, setOpened] = useState(0);
  const [problem, setProblem] = useState<string>();
  const [isDragged, setIsDragged] = useState(false);
  const words = wordsIn(lang);
  const { t } = words;

  async function open(find: () => Farm | undefined | Promise<Farm>): Promise<void> {
    try {
      const found = await find();
      if (!found) return;
      setProblem(undefined);
      setFarm(found);
      setOpened((before) => before + 1);
      setScreen("farm");
      scrollTo(0, 0);
    } catch (error) {
      setProblem(error instanceof Error ? error.message : String(error));
    }
  }

  useEffect(() => {
    document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en";
    document.documentElement.dataset.theme = theme;
  }, [lang, theme]);
  useEffect(() => {
    window.onhashchange = () => void open(() => farmIn(location.hash));
    void open(() => farmIn(location.hash));
  }, []);

  const otherLang = lang === "zh" ? "en" : "zh";
  const otherTheme = theme === "dark" ? "light" : "dark";
  return (
    <Words.Provider value={words}>
      <div
        class={isDragged ? "app dragged" : "app"}
        onDragOver={(event) => {
          event.preventDefault();
          setIsDragged(true);
        }}
        onDragLeave={() => setIsDragged(false)}
        onDrop={(event) => {
          event.preventDefault();
          setIsDragged(false);
          const transfer = event.dataTransfer;
          if (transfer?.files.length) void open(async () => farmOf(await droppedFiles(transfer)));
        }}
      >
        <header>
          <button class="brand" onClick={() => setScreen("home")}>
            <i /> spawnlab
          </button>
          <nav>
            {screen === "farm" && (
              <PickFiles
                label={t("Open another")}
                onPick={(files) => void open(() => farmOf(files))}
              />
            )}
            {screen !== "farm" && farm && (
              <button onClick={() => setScreen("farm")}>{t("My farm")}</button>
            )}
            {screen !== "article" && (
              <button onClick={() => setScreen("article")}>{t("How spawning works")}</button>
            )}
            <button
              lang={otherLang}
              onClick={() => {
                remember("lang", otherLang);
                setLang(otherLang);
              }}
            >
              {lang === "zh" ? "English" : "中文"}
            </button>
            <button
              aria-label={t(theme === "dark" ? "Light" : "Dark")}
              onClick={() => {
                remember("theme", otherTheme);
                setTheme(otherTheme);
              }}
            >
              ◐
            </button>
          </nav>
        </header>
        <main>
          {problem && <Problem message={problem} />}
          {screen === "home" && <Home onOpen={(find) => void open(find)} />}
          {screen === "article" && <Article />}
          {farm && (
            <div hidden={screen !== "farm"}>
              <Workbench key={opened} farm={farm} onChange={setFarm} />
            </div>
          )}
        </main>
        <footer>
          {t(
            "Your files stay on your device. A ± is one standard error. Not an official Minecraft product.",
          )}
        </footer>
      </div>
    </Words.Provider>
  );
}
