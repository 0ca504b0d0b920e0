/** A control for each form of value. None asks for TOML or an id. */

import type { JSX } from "preact";

import { useWords } from "../words/use-words";
import type { Cell } from "../work/answers";
import type { Setting } from "./list";
import { isTable, shownValue, shownWord, typed } from "./values";

const WORLD_EDGE = 30_000_000;
const AXES = ["X", "Y", "Z"];
export const CORNERS = ["X1", "Y1", "Z1", "X2", "Y2", "Z2"];
/** Their values hold commands, so they can only be left out here. */
const OF_COMMANDS = ["timers", "triggers", "acts"];
/** They take a number of ticks, beside their words. */
const OF_TICKS = ["lifetime", "lifetime_outside", "time"];
/** In the list of Looting and the like, it leaves the key to the library. */
const AS_BUILT = "";

interface Props<Value> {
  label: string;
  value: Value;
  onSet: (value: unknown) => void;
}

const isNumbers = (value: unknown): value is number[] =>
  Array.isArray(value) && value.length > 0 && value.every((own) => typeof own === "number");

/** It is set once all of its numbers are there. */
export function Numbers({
  label,
  value,
  names,
  onSet,
}: Props<unknown[]> & { names: string[] }): JSX.Element {
  const words = useWords();
  const change = (event: Event): void => {
    const inputs = [...(event.currentTarget as HTMLElement).querySelectorAll("input")];
    if (inputs.every((input) => input.value !== "" && input.reportValidity()))
      onSet(inputs.map((input) => input.valueAsNumber));
  };
  const shown = (name: string): string =>
    name.length > 2 ? shownWord(name.toLowerCase(), words) : name;
  return (
    <span class="numbers" onChange={change}>
      {names.map((name, place) => (
        <label key={name + String(value[place])}>
          {shown(name)}
          <input
            type="number"
            step="any"
            min={-WORLD_EDGE}
            max={WORLD_EDGE}
            aria-label={`${label} ${shown(name)}`}
            defaultValue={String(value[place] ?? "")}
          />
        </label>
      ))}
    </span>
  );
}

/** It is text, since a world's seed has more digits than a number here can hold. */
export function OneValue({ label, value, onSet }: Props<unknown>): JSX.Element {
  const text = value === undefined || value === null ? "" : typed(value);
  return (
    <input
      key={text}
      aria-label={label}
      defaultValue={text}
      spellcheck={false}
      onChange={({ currentTarget: input }) => onSet(input.value.trim() || undefined)}
    />
  );
}

export function Choice({
  label,
  value,
  choices,
  onSet,
}: Props<unknown> & { choices: string[] }): JSX.Element {
  const words = useWords();
  const own = value === undefined || value === null ? AS_BUILT : typed(value);
  const shown = (choice: string): string => {
    if (choice === AS_BUILT) return words.t("as built");
    if (["items", "mobs", "xp"].includes(choice)) return words.many(choice);
    return choice === own && typeof value === "object"
      ? words.t("its own")
      : shownValue(choice, words);
  };
  return (
    <select
      aria-label={label}
      value={own}
      onChange={(event) => onSet(event.currentTarget.value || undefined)}
    >
      {[...new Set(own === AS_BUILT ? [own, ...choices] : [...choices, own])].map((choice) => (
        <option value={choice}>{shown(choice)}</option>
      ))}
    </select>
  );
}

/** Any list or table. Its numbers can be changed, and its items taken out. */
function Parts({ label, value, onSet }: Props<unknown>): JSX.Element {
  const words = useWords();
  if (isNumbers(value)) {
    const names = { 2: ["X", "Z"], 3: AXES, 6: CORNERS }[value.length];
    return (
      <Numbers
        label={label}
        value={value}
        names={names ?? value.map((_, at) => `${at + 1}`)}
        onSet={onSet}
      />
    );
  }
  if (Array.isArray(value)) {
    const item = (own: unknown, place: number): JSX.Element => (
      <div class="item">
        <Parts
          label={place ? `${label} ${place + 1}` : label}
          value={own}
          onSet={(now) => onSet(value.with(place, now))}
        />
        {value.length > 1 && (
          <button
            aria-label={words.t("Take out {what}", { what: `${label} ${place + 1}` })}
            onClick={() => onSet(value.toSpliced(place, 1))}
          >
            ×
          </button>
        )}
      </div>
    );
    return <div class="parts">{value.length > 0 ? value.map(item) : words.t("nothing")}</div>;
  }
  if (isTable(value)) {
    const entry = ([name, own]: [string, unknown]): JSX.Element => (
      <div class="entry">
        <span class="fine">{shownWord(name, words)}</span>
        <Parts
          label={`${label} ${shownWord(name, words)}`}
          value={own}
          onSet={(now) => onSet({ ...value, [name]: now })}
        />
      </div>
    );
    return <div class="parts">{Object.entries(value).map(entry)}</div>;
  }
  if (typeof value !== "number") return <span>{shownValue(String(value), words)}</span>;
  return <OneValue label={label} value={value} onSet={(text) => onSet(Number(text))} />;
}

interface EditorProps extends Omit<Props<unknown>, "value"> {
  setting: Setting;
  /** Where a place that is added begins. */
  near: Cell;
  structures: string[];
}

/** Undefined if nothing can be offered for it here. */
function controlFor({
  setting,
  label,
  near,
  structures,
  onSet,
}: EditorProps): JSX.Element | undefined {
  const { key, value, form, choices } = setting;
  const props = { label, value, onSet };
  const isBlank = value === undefined || value === null;
  if (OF_TICKS.includes(key)) {
    const isAWord = typeof value === "string" && /^[a-z]/.test(value);
    return (
      <span class="numbers">
        {choices && <Choice {...props} choices={choices} />}
        <Ticks label={label} value={isAWord || isTable(value) ? undefined : value} onSet={onSet} />
      </span>
    );
  }
  if (choices) return <Choice {...props} choices={choices} />;
  if (form?.kind === "numbers")
    return <Numbers {...props} value={Array.isArray(value) ? value : []} names={form.names} />;
  if (form?.kind === "points") return <Points {...props} near={near} />;
  if (key === "structures" && !(Array.isArray(value) && value.length > 0)) {
    const add = (kind: unknown): void =>
      onSet([{ kind, box: [...near, ...near.map((own) => own + 6)] }]);
    return <Choice label={label} value={undefined} choices={structures} onSet={add} />;
  }
  if (OF_COMMANDS.includes(key)) return isBlank ? undefined : <Count value={value} />;
  if (typeof value === "object" && !isBlank) return <Parts {...props} />;
  const isPlain =
    !form ||
    ["whole", "number", "text"].includes(form.kind) ||
    (key.startsWith("despawn_") && key !== "despawn_time");
  return isPlain || !isBlank ? <OneValue {...props} /> : undefined;
}

function Ticks({ label, value, onSet }: Props<unknown>): JSX.Element {
  const { t } = useWords();
  return (
    <label>
      {t("Ticks")}
      <OneValue label={t("{what}, in ticks", { what: label })} value={value} onSet={onSet} />
    </label>
  );
}

function Points({ label, value, near, onSet }: Props<unknown> & { near: Cell }): JSX.Element {
  const { t } = useWords();
  const points = Array.isArray(value) ? value : [];
  if (points.length === 0)
    return <Numbers label={label} value={[]} names={AXES} onSet={(point) => onSet([point])} />;
  return (
    <div class="item">
      <Parts label={label} value={points} onSet={onSet} />
      <button
        aria-label={t("Add to {what}", { what: label })}
        onClick={() => onSet([...points, near])}
      >
        +
      </button>
    </div>
  );
}

function Count({ value }: { value: unknown }): JSX.Element {
  const { t } = useWords();
  return <span>{t("{count} in all", { count: Array.isArray(value) ? value.length : 1 })}</span>;
}

export const hasEditor = (props: EditorProps): boolean => controlFor(props) !== undefined;

export const Editor = (props: EditorProps): JSX.Element | null => controlFor(props) ?? null;
