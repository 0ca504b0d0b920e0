/** One farm: its answer, its model, and the questions that can be asked of it. */

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import { type Farm, jobFor, sampledJob } from "../farm/farm";
import { remember, REMEMBERED_KEYS } from "../farm/memory";
import { type Known, withInTheWorld } from "../farm/places";
import { changed, farmIn, type Project } from "../farm/project";
import { Tabs } from "../parts/controls";
import { type Ways, WaysOn } from "../parts/sentence";
import { useLists } from "../settings/use-lists";
import { Build } from "../tabs/build";
import { Compare } from "../tabs/compare";
import { Count } from "../tabs/count";
import { Details } from "../tabs/details";
import { Editor } from "../tabs/editor";
import { Improve } from "../tabs/improve";
import { Roof } from "../tabs/roof";
import { Settings } from "../tabs/settings";
import { Sweep } from "../tabs/sweep";
import { Timing } from "../tabs/timing";
import { useWords } from "../words/use-words";
import type { Phrase } from "../words/words";
import type { Cell, Model, Simulation } from "../work/answers";
import type { Reply } from "../work/messages";
import { useAsk } from "../work/use-ask";
import { Answer } from "./answer";
import { type Bench, BenchInUse, type Preview } from "./bench";
import { useLead } from "./figures";
import { ModelCard } from "./model-card";
import { Toolbar } from "./toolbar";

const TABS: [Phrase, () => JSX.Element][] = [
  ["Settings", Settings],
  ["Details", Details],
  ["Improve", Improve],
  ["Roof", Roof],
  ["My count", Count],
  ["Compare", Compare],
  ["Sweep", Sweep],
  ["Timing", Timing],
  ["Build", Build],
  ["Scene", Editor],
];

/** Keeps the last that there was, so that nothing blinks while a setting is tried. */
function useKnown(farm: Farm, reply: Reply<Model> | undefined): Known | undefined {
  const last = useRef<Known | undefined>(undefined);
  const now = useMemo(
    () => reply && { farm, model: reply.answer, params: reply.extras.params ?? [] },
    [reply],
  );
  return (last.current = now ?? last.current);
}

interface Props {
  project: Project;
  isSeen: boolean;
  update: Bench["update"];
}

export function Workbench({ project, isSeen, update }: Props): JSX.Element {
  const { t } = useWords();
  const farm = farmIn(project);
  const [picked, point] = useState<Cell>();
  const [sought, setSought] = useState<Bench["sought"]>();
  const [wanted, setPreview] = useState<Preview & { over: Farm }>();
  const [hasFallenBack, setHasFallenBack] = useState(false);
  // The model is asked for first, since the rate goes on from its setting.
  const built = useAsk<Model>(jobFor(farm, "model"));
  const rate = useAsk<Simulation>(sampledJob(farm, "simulate"));
  const known = useKnown(farm, built.reply);
  const lists = useLists();
  const lead = useLead(known?.model, rate.reply?.answer);

  // A version is remembered once a farm has been built in it, and never keeps the next from opening.
  const lastBuilt = useRef(farm);
  useEffect(() => {
    if (!built.reply) return;
    const before = lastBuilt.current;
    lastBuilt.current = farm;
    // Neither a choice that has gone into a new scene's text, nor a fallback, takes a choice back.
    if (before.files.at(-1)?.id !== farm.files.at(-1)?.id || project.steps.length === 1) return;
    for (const key of REMEMBERED_KEYS)
      if (farm.set[key] !== before.set[key]) remember(key, farm.set[key]);
  }, [built.reply?.files.cells]);
  useEffect(() => {
    const { fallback } = project;
    if (!built.failure || !fallback) return;
    update((own) => ({ ...own, steps: [fallback], fallback: undefined }));
    setHasFallenBack(true);
  }, [built.failure]);
  useEffect(() => point(undefined), [known?.model.corner?.join()]);

  const change: Bench["change"] = (edit) => update((own) => changed(own, edit(farmIn(own))));
  const toTab = (tab: string): void => update((own) => ({ ...own, tab }));
  const bringIntoView = (selector: string): void =>
    document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  const bench: Bench = {
    project,
    farm,
    known,
    lists,
    built,
    rate,
    lead,
    picked,
    sought,
    isSeen,
    change,
    update,
    point(cell) {
      point(cell);
      if (cell) bringIntoView(".model");
    },
    preview(own) {
      setPreview(own && { ...own, over: farm });
      bringIntoView(".model");
    },
  };
  const ways: Ways = {
    toTab(tab) {
      toTab(tab);
      bringIntoView(".questions .tabs");
    },
    toSetting(key) {
      toTab("Settings");
      setSought({ key });
    },
    set: (key, value) => change((own) => withInTheWorld(own, known, lists.keys, [key, value])),
  };
  return (
    <BenchInUse.Provider value={bench}>
      <WaysOn.Provider value={ways}>
        <Toolbar />
        <div class="workbench">
          <Answer>
            {hasFallenBack && project.at === 0 && (
              <p class="note hint">
                {t(
                  "It cannot be built in the version that you chose last, so it has opened in its own.",
                )}
              </p>
            )}
          </Answer>
          <ModelCard preview={wanted?.over === farm ? wanted : undefined} />
          <section class="card questions">
            <Tabs
              label={t("Questions")}
              tabs={TABS.map(([name]) => [name, t(name)])}
              chosen={project.tab}
              onChoose={toTab}
            />
            {TABS.map(([name, Tab]) => (
              <div key={name} role="tabpanel" aria-label={t(name)} hidden={name !== project.tab}>
                <Tab />
              </div>
            ))}
          </section>
        </div>
      </WaysOn.Provider>
    </BenchInUse.Provider>
  );
}
