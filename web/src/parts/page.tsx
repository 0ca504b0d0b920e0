/** One of the library's pages: its sentences, tables, pictures and files. */

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import { useWords } from "../words";
import type { Table } from "../work/answers";
import type { Asked } from "../work/use-ask";
import { save } from "./save";
import { Status } from "./status";

/** What the library puts in `backticks` is a setting or a name. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((part, place) => (place % 2 ? <code>{part}</code> : part))}</>;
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

export function Rows({ table }: { table: Table }): JSX.Element {
  const kind = (column: number): string => (table.columns[column]?.startsWith(">") ? "number" : "");
  return (
    <div class="rows" tabIndex={0} role="group" aria-label={table.title}>
      <table>
        <caption>{table.title}</caption>
        <thead>
          <tr>
            {table.columns.map((name, column) => (
              <th class={kind(column)}>{name.replace(/^>/, "")}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((row) => (
            <tr>
              {row.map((cell, column) => (
                <td class={kind(column)}>
                  <Sentence text={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Picture({
  png,
  name,
  title,
}: {
  png: Uint8Array<ArrayBuffer>;
  name: string;
  title: string;
}): JSX.Element {
  const { t } = useWords();
  const url = useMemo(() => URL.createObjectURL(new Blob([png], { type: "image/png" })), [png]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <figure>
      <img src={url} alt={title} />
      <button onClick={() => save(`${name}.png`, png)}>{t("Save picture")}</button>
    </figure>
  );
}

export function Pictures({ asked, only }: { asked: Asked<unknown>; only?: string[] }): JSX.Element {
  const all = asked.reply?.page?.pictures ?? [];
  return (
    <div class="pictures">
      {all.map(({ name, title }, place) => {
        const png = asked.painted?.pictures[place];
        return (
          png &&
          (!only || only.includes(name)) && (
            <Picture key={name} png={png} name={name} title={title} />
          )
        );
      })}
    </div>
  );
}

export function Files({ asked }: { asked: Asked<unknown> }): JSX.Element | null {
  const { t } = useWords();
  const files = Object.entries(asked.reply?.files ?? {});
  if (files.length === 0) return null;
  return (
    <details>
      <summary>{t("Files")}</summary>
      <div class="buttons">
        {files.map(([name, bytes]) => (
          <button onClick={() => save(name, bytes)}>{name}</button>
        ))}
      </div>
    </details>
  );
}

/** What the answer rests on is shown once, under the settings. */
const isOfAssumptions = (table: Table): boolean =>
  ["setting", "设置"].includes(table.columns[0] ?? "");

/** `known` are warnings that are on the screen already. */
export function WholePage({
  asked,
  known = [],
  children,
}: {
  asked: Asked<unknown>;
  known?: string[];
  children?: JSX.Element | false;
}): JSX.Element {
  const page = asked.reply?.page;
  if (!page) return <Status asked={asked} />;
  return (
    <div class="page">
      <h3>
        <Sentence text={page.headline} />
      </h3>
      {page.lines.map((line) => (
        <p>
          <Sentence text={line} />
        </p>
      ))}
      <Notes kind="warning" texts={page.warnings.filter((text) => !known.includes(text))} />
      <Notes kind="hint" texts={page.hints} />
      {children}
      {page.tables
        .filter((table) => !isOfAssumptions(table))
        .map((table) => (
          <Rows table={table} />
        ))}
      <Pictures asked={asked} />
      <Files asked={asked} />
      <p class="fine">{page.basis.join(" · ")}</p>
    </div>
  );
}
