/** The library's sentences. Where one names a setting or a question, that is a button which goes there. */

import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";

import { entryOf, labelOfKey, OPTIONS } from "../settings/labels";
import { shownValue } from "../settings/values";
import { useWords } from "../words/use-words";
import type { Phrase, Words } from "../words/words";

export interface Ways {
  toSetting: (key: string) => void;
  set: (key: string, value: string) => void;
  toTab: (tab: Phrase) => void;
}

/** There are none without a farm. */
export const WaysOn = createContext<Ways | undefined>(undefined);

/** The tab in which each of the library's questions is asked. */
const TABS: Record<string, Phrase> = {
  simulate: "Details",
  afk: "Improve",
  advise: "Improve",
  roof: "Roof",
  sweep: "Sweep",
  trace: "Timing",
  export: "Build",
  inspect: "Build",
  build: "Scene",
};
const WITHOUT_A_TAB: Record<string, Phrase> = {
  why: "Click a cell",
  design: "Design a farm",
  json: "Save numbers",
};
/** The options of questions that a setting stands for here. */
const AS_SETTING: Record<string, string> = { around: "farm" };

interface Mention {
  text: string;
  follow?: (ways: Ways) => void;
}

/** From what the library puts in backticks. Undefined for a name or a command, which stays as it is. */
function mentionOf(quoted: string, words: Words): Mention | undefined {
  const [, name = "", value] = /^(\w+)(?: = (.*))?$/s.exec(quoted) ?? [];
  const key = entryOf(AS_SETTING, name) ?? name;
  const [tab, setting] = [entryOf(TABS, name), labelOfKey(key)];
  const label = setting ?? tab ?? entryOf(WITHOUT_A_TAB, name) ?? entryOf(OPTIONS, name);
  if (!label) return undefined;
  if (value !== undefined && key === name) {
    return {
      text: words.t("{setting}: {value}", {
        setting: words.t(label),
        value: shownValue(value, words),
      }),
      follow: setting && ((ways) => ways.set(key, value)),
    };
  }
  const follow = setting
    ? (ways: Ways) => ways.toSetting(key)
    : tab && ((ways: Ways) => ways.toTab(tab));
  return { text: words.t(label), follow };
}

/** For a file, which has no buttons. */
export const plainly = (text: string, words: Words): string =>
  text.replace(/`([^`]*)`/g, (_, quoted: string) => mentionOf(quoted, words)?.text ?? quoted);

/** With `isOfText`, it speaks of a scene's text, where keys have their own names. */
export function Sentence({ text, isOfText }: { text: string; isOfText?: boolean }): JSX.Element {
  const words = useWords();
  const ways = useContext(WaysOn);
  const quotation = (quoted: string): JSX.Element => {
    const mention = isOfText ? undefined : mentionOf(quoted, words);
    if (!mention) return <code>{quoted}</code>;
    if (!ways || !mention.follow) return <b>{mention.text}</b>;
    return (
      <button class="chip" onClick={() => mention.follow?.(ways)}>
        {mention.text}
      </button>
    );
  };
  return <>{text.split("`").map((part, place) => (place % 2 ? quotation(part) : part))}</>;
}

export function Notes({ kind, texts }: { kind: "warning" | "hint"; texts: string[] }): JSX.Element {
  return (
    <>
      {texts.map((text) => (
        <p class={`note ${kind}`}>
          <Sentence text={text} />
        </p>
      ))}
    </>
  );
}
