/** One of the library's pages: its sentences, tables, pictures and files. Each can be saved. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import { useWords } from "../words/use-words";
import type { Table } from "../work/answers";
import type { Asked } from "../work/use-ask";
import { save, tableAsCsv } from "./save";
import { Notes, plainly, Sentence } from "./sentence";
import { Status } from "./status";

/** The library marks a column of numbers so. */
const OF_NUMBERS = /^>/;
/** A longer table is folded. */
const MOST_OPEN_ROWS = 40;
const MOST_SHOWN_ROWS = 500;

export function Rows({
  table,
  actions,
}: {
  table: Table;
  actions?: (row: number) => JSX.Element;
}): JSX.Element {
  const words = useWords();
  const kind = (column: number): string =>
    OF_NUMBERS.test(table.columns[column] ?? "") ? "number" : "";
  const columns = table.columns.map((name) => name.replace(OF_NUMBERS, ""));
  const title = plainly(table.title, words);
  const saveIt = (): void => {
    const rows = table.rows.map((row) => row.map((cell) => plainly(cell, words)));
    save(`${title.slice(0, 40)}.csv`, tableAsCsv(columns, rows));
  };
  return (
    <div class="rows">
      <div class="caption">
        <b>{title}</b>
        <button class="link" onClick={saveIt}>
          {words.t("Save table")}
        </button>
      </div>
      <div class="scrolls" tabIndex={0} role="group" aria-label={title}>
        <table>
          <thead>
            <tr>
              {columns.map((name, column) => (
                <th class={kind(column)}>{name}</th>
              ))}
              {actions && <td />}
            </tr>
          </thead>
          <tbody>
            {table.rows.slice(0, MOST_SHOWN_ROWS).map((row, place) => (
              <tr>
                {row.map((cell, column) => (
                  <td class={kind(column)}>
                    <Sentence text={cell} />
                  </td>
                ))}
                {actions && <td>{actions(place)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {table.rows.length > MOST_SHOWN_ROWS && (
        <p class="fine">
          {words.t("The saved table has all {count} rows.", { count: table.rows.length })}
        </p>
      )}
    </div>
  );
}

function Picture({ png, name, title }: { png: Blob; name: string; title: string }): JSX.Element {
  const { t } = useWords();
  const url = useMemo(() => URL.createObjectURL(png), [png]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <figure>
      <div class="scrolls" tabIndex={0} role="group" aria-label={title}>
        <img src={url} alt={title} />
      </div>
      <button class="link" onClick={() => save(`${name}.png`, png)}>
        {t("Save picture")}
      </button>
    </figure>
  );
}

export function Pictures({
  asked,
  only,
}: {
  asked: Asked<unknown>;
  only?: string[];
}): JSX.Element | null {
  const { t } = useWords();
  const all = asked.reply?.page?.pictures ?? [];
  if (all.length === 0) return null;
  if (asked.isPainting) return <p class="fine">{t("Drawing the pictures…")}</p>;
  if (!asked.painted) return <button onClick={asked.again}>{t("Draw the pictures")}</button>;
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

/** The whole answer as one HTML file, its numbers as JSON, and the files that it comes with. */
export function Files({
  asked,
  name,
}: {
  asked: Asked<unknown>;
  name: string;
}): JSX.Element | null {
  const { t } = useWords();
  const { reply, painted } = asked;
  if (!reply) return null;
  const files = Object.entries(reply.files).filter(([own]) => own.includes("."));
  return (
    <>
      <div class="buttons keep">
        {reply.page && (
          <button
            disabled={!painted}
            onClick={() => painted && save(`${name}.html`, painted.report)}
          >
            {t("Save report")}
          </button>
        )}
        <button onClick={() => save(`${name}.json`, JSON.stringify(reply.answer, null, 2))}>
          {t("Save numbers")}
        </button>
      </div>
      {files.length > 0 && (
        <details>
          <summary>{t("Files")}</summary>
          <div class="buttons">
            {files.map(([own, bytes]) => (
              <button onClick={() => save(own, bytes)}>{own}</button>
            ))}
          </div>
        </details>
      )}
    </>
  );
}

const isOfAssumptions = (table: Table): boolean =>
  ["setting", "设置"].includes(table.columns[0] ?? "");

export function Tables({ tables }: { tables: Table[] }): JSX.Element {
  const shown = (table: Table): JSX.Element => {
    if (table.rows.length <= MOST_OPEN_ROWS && !isOfAssumptions(table))
      return <Rows table={table} />;
    // The last column of assumptions says how to change each, which Settings does here.
    const own = isOfAssumptions(table)
      ? {
          ...table,
          columns: table.columns.slice(0, -1),
          rows: table.rows.map(([key, ...row]) => [
            key?.match(/^\w+$/) ? `\`${key}\`` : (key ?? ""),
            ...row.slice(0, -1),
          ]),
        }
      : table;
    return (
      <details>
        <summary>{table.title}</summary>
        <Rows table={own} />
      </details>
    );
  };
  return <>{tables.map(shown)}</>;
}

export function Headline({ asked }: { asked: Asked<unknown> }): JSX.Element {
  const page = asked.reply?.page;
  return (
    <>
      <h3>
        <Sentence text={page?.headline ?? ""} />
      </h3>
      {page?.lines.map((line) => (
        <p>
          <Sentence text={line} />
        </p>
      ))}
    </>
  );
}

interface Props {
  asked: Asked<unknown>;
  /** What its files are called. */
  name: string;
  /** Warnings that are on the screen already. */
  known?: string[];
  showsPicturesFirst?: boolean;
  children?: ComponentChildren;
}

export function WholePage({
  asked,
  name,
  known = [],
  showsPicturesFirst,
  children,
}: Props): JSX.Element {
  const page = asked.reply?.page;
  if (!page) return <Status asked={asked} />;
  const tables = page.tables.toSorted(
    (a, b) => Number(isOfAssumptions(a)) - Number(isOfAssumptions(b)),
  );
  return (
    <div class="page">
      <Headline asked={asked} />
      <Notes kind="warning" texts={page.warnings.filter((text) => !known.includes(text))} />
      <Notes kind="hint" texts={page.hints} />
      {children}
      {showsPicturesFirst && <Pictures asked={asked} />}
      <Tables tables={tables} />
      {!showsPicturesFirst && <Pictures asked={asked} />}
      <Files asked={asked} name={name} />
      <p class="fine">{page.basis.join(" · ")}</p>
    </div>
  );
}
