import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { farmIn } from "../farm/project";
import { forget, recent, type Shelved } from "../farm/shelf";
import { withError } from "../parts/numbers";
import { addressOf } from "../routes";
import { useWords } from "../words/use-words";

const SHOWN_AT_FIRST = 6;

export function Recent({ onForget }: { onForget: (id: string) => void }): JSX.Element | null {
  const { t, lang, many } = useWords();
  const [all, setAll] = useState<Shelved[]>([]);
  const [showsAll, setShowsAll] = useState(false);
  const look = (): void => void recent().then(setAll);
  useEffect(look, []);
  if (all.length === 0) return null;
  const row = ({ project, usedAt }: Shelved): JSX.Element => {
    const { name } = farmIn(project);
    const { gave, id } = project;
    const when = new Date(usedAt).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
    const rate =
      gave &&
      `${withError(gave)} ${t("{what} per hour", { what: gave.called[lang] ?? many(gave.name) })} · `;
    const drop = (): void => {
      onForget(id);
      void forget(id).then(look);
    };
    return (
      <li key={id}>
        <a href={addressOf({ screen: "farm", id })}>
          <b>
            <bdi>{name}</bdi>
          </b>
          <span class="fine">
            {rate}
            {when}
          </span>
        </a>
        <button
          aria-label={t("Forget {name}", { name })}
          onClick={() => confirm(t("Forget {name}, with all of its changes?", { name })) && drop()}
        >
          ×
        </button>
      </li>
    );
  };
  return (
    <>
      <h2>{t("Your recent farms")}</h2>
      <ul class="recent">{all.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map(row)}</ul>
      {all.length > SHOWN_AT_FIRST && !showsAll && (
        <button class="link" onClick={() => setShowsAll(true)}>
          {t("Show all")}
        </button>
      )}
    </>
  );
}
