/** The figures of the spawn algorithm, and the mob switch's timeline. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Field, Tabs } from "../parts/controls";
import { Files, Pictures, Rows, WholePage } from "../parts/page";
import { Status } from "../parts/status";
import { shownWord } from "../settings/values";
import { useWords } from "../words/use-words";
import type { Phrase } from "../words/words";
import type { Phases } from "../work/answers";
import { useAsk } from "../work/use-ask";

/** Each with a line on what it shows, and its pictures by the library's names. */
const TOPICS: [Phrase, Phrase, string[]][] = [
  [
    "Step",
    "A pack wanders from its origin in steps of up to five blocks along X and Z, and never up or down.",
    ["step", "pack-path"],
  ],
  [
    "Density",
    "So most attempts land near the origin. That is why a roof that reaches past the floors adds spawns.",
    ["density", "density-real", "within"],
  ],
  [
    "Sky light",
    "The first light test goes by the raw sky light, by day and by night alike.",
    ["sky-pass"],
  ],
  [
    "Block light",
    "The second goes by the light level, which the hour lowers. Newer versions also want no block light at all.",
    ["light-pass", "light-combined"],
  ],
  [
    "Mob switch",
    "A switch keeps the cap full with stored mobs. An autosave unloads them, and spawning leaks until they are back.",
    [],
  ],
];
const VERSIONS = ["1.13.2", "1.16.5", "1.18.2", "1.21", "26.3"];
const PACKS = [10_000, 1_000_000, 10_000_000];
const DIMENSIONS = ["overworld", "nether", "end"];

/** The key to the timeline's short names. */
function PhaseNames(): JSX.Element {
  const { t, lang } = useWords();
  const { phases = [] } =
    useAsk<Phases>({ request: { question: "phases" }, files: [] }).reply?.answer ?? {};
  const rows = phases.map((own) => [own.abbreviation, lang === "zh" ? own.chinese : own.name]);
  return (
    <Rows
      table={{
        title: t("The phases of a tick, in their order"),
        columns: [t("short name"), t("phase")],
        rows,
      }}
    />
  );
}

function Switch(): JSX.Element {
  const { t } = useWords();
  const [hoppers, setHoppers] = useState(3);
  const asked = useAsk({ request: { question: "switch", hoppers }, files: [] });
  return (
    <>
      <div class="form">
        <Field label={t("Hoppers between the loader and the store: {hoppers}", { hoppers })}>
          <input
            type="range"
            min={0}
            max={8}
            value={hoppers}
            onChange={(event) => setHoppers(event.currentTarget.valueAsNumber)}
          />
        </Field>
      </div>
      <WholePage asked={asked} name="mob-switch" showsPicturesFirst />
      <PhaseNames />
    </>
  );
}

export function Article(): JSX.Element {
  const words = useWords();
  const { t } = words;
  const [topic, setTopic] = useState<Phrase>("Step");
  const [version, setVersion] = useState("1.13.2");
  const [dimension, setDimension] = useState("overworld");
  const [packs, setPacks] = useState(1_000_000);
  const figures = useAsk({
    request: { question: "figures", version, dimension, packs },
    files: [],
  });
  const [, line, pictures] = TOPICS.find(([name]) => name === topic) ?? [];
  return (
    <section class="card article">
      <h1>{t("How spawning works")}</h1>
      <Tabs
        label={t("Figures")}
        tabs={TOPICS.map(([name]) => [name, t(name)])}
        chosen={topic}
        onChoose={setTopic}
      />
      <p>{line && t(line)}</p>
      {topic === "Mob switch" ? (
        <Switch />
      ) : (
        <>
          <div class="form">
            <Field label={t("Version")}>
              <select value={version} onChange={(event) => setVersion(event.currentTarget.value)}>
                {VERSIONS.map((own) => (
                  <option>{own}</option>
                ))}
              </select>
            </Field>
            <Field label={t("Dimension")}>
              <select
                value={dimension}
                onChange={(event) => setDimension(event.currentTarget.value)}
              >
                {DIMENSIONS.map((own) => (
                  <option value={own}>{shownWord(own, words)}</option>
                ))}
              </select>
            </Field>
            <Field label={t("Packs sampled")}>
              <select
                value={packs}
                onChange={(event) => setPacks(Number(event.currentTarget.value))}
              >
                {PACKS.map((own) => (
                  <option value={own}>{own.toLocaleString("en")}</option>
                ))}
              </select>
            </Field>
          </div>
          <Status asked={figures} />
          <Pictures asked={figures} only={pictures} />
          <Files asked={figures} name="figures" />
        </>
      )}
      <p class="fine">
        {t(
          "After hiback's article on spawning and Fallen_Breath's analysis of the tick, both of 2019.",
        )}
      </p>
    </section>
  );
}
