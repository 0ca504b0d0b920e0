/** Each setting with its clue, to be changed in place. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { type Farm, withSetting } from "../farm/farm";
import { REMEMBERED_KEYS } from "../farm/memory";
import { cornerOf, movedTo, withInTheWorld } from "../farm/places";
import { Sentence } from "../parts/sentence";
import { Problem, settingAtFault } from "../parts/status";
import { useBench } from "../screens/bench";
import { Editor, hasEditor, Numbers, OneValue } from "../settings/editors";
import { entryOf, labelOfKey, PARAMS } from "../settings/labels";
import { type Setting, settingsOf } from "../settings/list";
import { typed } from "../settings/values";
import { useWords } from "../words/use-words";
import type { Phrase } from "../words/words";
import type { Cell } from "../work/answers";

/** The usual one is the library's, which is twice as rough where lives are played. */
const PRECISIONS: [Phrase, number | undefined][] = [
  ["rough and quick", 0.03],
  ["usual", undefined],
  ["fine and slow", 0.002],
];
const HAS_CHINESE = /\p{Script=Han}/u;

interface RowProps {
  /** Those that it stands for. */
  keys: string[];
  label: string;
  note?: ComponentChildren;
  children: ComponentChildren;
}

function Row({ keys, label, note, children }: RowProps): JSX.Element {
  const { built, rate, sought } = useBench();
  const row = useRef<HTMLLIElement>(null);
  const failure = built.failure ?? rate.failure;
  useEffect(() => {
    if (!keys.includes(sought?.key ?? "")) return;
    row.current?.closest("details")?.setAttribute("open", "");
    row.current?.scrollIntoView({ block: "center" });
    row.current?.querySelector<HTMLElement>("input, select, button")?.focus();
  }, [sought]);
  const isAtFault = keys.includes(
    settingAtFault(failure) ?? (failure?.kind === "NotInVersion" ? "version" : ""),
  );
  return (
    <li ref={row}>
      <b>{label}</b>
      <div class="control">{children}</div>
      <div class="fine">{note}</div>
      {failure && isAtFault && <Problem failure={failure} />}
    </li>
  );
}

function SettingRow({ setting }: { setting: Setting }): JSX.Element | null {
  const { t, lang } = useWords();
  const { farm, known, lists, change } = useBench();
  const { key, isAParam, value, reason, undoneBy } = setting;
  const phrase = isAParam ? entryOf(PARAMS, key) : labelOfKey(key);
  const label = phrase ? t(phrase) : key;
  const set = (own: unknown): void =>
    change((before) =>
      withInTheWorld(before, known, isAParam ? [] : lists.keys, [
        key,
        own === undefined ? own : typed(own),
      ]),
    );
  const near = known?.model.players[0]?.map(Math.floor) ?? [0, 64, 0];
  const props = {
    setting,
    label,
    near: near as Cell,
    structures: known?.model.choices.structures ?? [],
    onSet: set,
  };
  if (!hasEditor(props)) return null;
  const link = (text: Phrase, to: unknown): JSX.Element => (
    <button class="link" aria-label={`${t(text)}: ${label}`} onClick={() => set(to)}>
      {t(text)}
    </button>
  );
  // A scene keeps its reasons as text, in the language that it was written in.
  const why =
    reason && lang === "zh" && !HAS_CHINESE.test(reason)
      ? t("As it was assumed when the scene was written.")
      : reason;
  const note = (
    <>
      {key in farm.set
        ? t(REMEMBERED_KEYS.includes(key) ? "Your choice, remembered." : "Your choice.")
        : why && <Sentence text={why} />}{" "}
      {key === "flush" && !(key in farm.set) && t("Its own clock runs unless you give both.")}
      {key in farm.set && link("Reset", undefined)}{" "}
      {undoneBy === "[]" && Array.isArray(value) && value.length > 0 && link("Leave out", undoneBy)}
    </>
  );
  return (
    <Row keys={[key]} label={label} note={note}>
      <Editor {...props} />
    </Row>
  );
}

function CornerRow(): JSX.Element | null {
  const { t } = useWords();
  const { farm, known, lists, change } = useBench();
  const corner = cornerOf(farm, known);
  const given = ["at", "move_by"].filter((key) => key in farm.set);
  const reason = known?.model.settings.find((own) => own.key === "at")?.reason;
  const move = (to: unknown): void =>
    known && change((own) => movedTo(own, known, lists.keys, (to as Cell).map(Math.floor) as Cell));
  if (!corner && given.length === 0) return null;
  return (
    <Row
      keys={["at", "move_by"]}
      label={t("Lowest corner")}
      note={
        given.length === 0 && reason && farm.kind === "schematic" ? (
          <Sentence text={reason} />
        ) : (
          t("The player and the machine move with it.")
        )
      }
    >
      {corner ? (
        <Numbers label={t("Lowest corner")} value={corner} names={["X", "Y", "Z"]} onSet={move} />
      ) : (
        <button
          onClick={() =>
            change((own) => given.reduce((less, key) => withSetting(less, key, undefined), own))
          }
        >
          {t("Reset")}
        </button>
      )}
    </Row>
  );
}

function SamplingRows(): JSX.Element {
  const { t } = useWords();
  const { farm, change } = useBench();
  const set = (more: Farm["sampling"]): void =>
    change((own) => ({ ...own, sampling: { ...own.sampling, ...more } }));
  const setSeed = (text: unknown): void =>
    set({ seed: /^\d{1,15}$/.test(String(text)) ? Number(text) : undefined });
  return (
    <>
      <Row keys={["precision"]} label={t("Precision")}>
        <select
          aria-label={t("Precision")}
          value={farm.sampling?.precision ?? ""}
          onChange={(event) => set({ precision: Number(event.currentTarget.value) || undefined })}
        >
          {PRECISIONS.map(([name, precision]) => (
            <option value={precision ?? ""}>{t(name)}</option>
          ))}
        </select>
      </Row>
      <Row
        keys={["seed"]}
        label={t("Random seed")}
        note={t("Of the sampling, and not of the world.")}
      >
        <OneValue label={t("Random seed")} value={farm.sampling?.seed ?? 1} onSet={setSeed} />
      </Row>
    </>
  );
}

export function Settings(): JSX.Element {
  const { t } = useWords();
  const { farm, known, lists } = useBench();
  const all = settingsOf(farm, known, lists);
  // One that has been set from the fold stays there, under the pointer.
  const folded = useRef(new Set<string>()).current;
  for (const { key, isMain, reason } of all) {
    if (reason) folded.delete(key);
    else if (!isMain && known) folded.add(key);
  }
  const rows = (isFolded: boolean): JSX.Element[] =>
    all
      .filter((own) => (folded.has(own.key) || !own.isMain) === isFolded)
      .map((own) => <SettingRow key={own.key} setting={own} />);
  return (
    <>
      <ul class="settings">
        <CornerRow />
        {rows(false)}
      </ul>
      <details>
        <summary>{t("More settings")}</summary>
        <ul class="settings">
          <SamplingRows />
          {rows(true)}
        </ul>
      </details>
    </>
  );
}
