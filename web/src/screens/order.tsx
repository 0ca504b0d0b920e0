/** An order for a design: a rate, and the limits within which to reach it. */

import type { JSX } from "preact";

import { recall, remember } from "../farm/memory";
import { Field, Form } from "../parts/controls";
import { useLists } from "../settings/use-lists";
import { shownWord } from "../settings/values";
import { useWords } from "../words/use-words";
import type { Phrase } from "../words/words";
import type { Job } from "../work/messages";
import { useAsk } from "../work/use-ask";

/** By the names of the form's fields. One that is empty is no limit. */
export type Order = Record<string, string>;

const FORMAT = 1;
const SERVERS = ["vanilla", "spigot", "paper", "purpur"];
const LIMITS: [string, Phrase][] = [
  ["lowest_y", "Lowest Y"],
  ["highest_y", "Highest Y"],
  ["budget", "Most blocks"],
];

export function lastOrder(): Order | undefined {
  const { format, order } = JSON.parse(recall("order") ?? "{}") as {
    format?: number;
    order?: Order;
  };
  return format === FORMAT ? order : undefined;
}

export function jobOf(order: Order): Job {
  const numbers = ["per_hour", ...LIMITS.map(([name]) => name)].filter((name) => order[name]);
  const request = {
    question: "design",
    item: order.item,
    no_digging: Boolean(order.no_digging),
    ...Object.fromEntries(numbers.map((name) => [name, Number(order[name])])),
    set: ["version", "server", "looting"]
      .filter((key) => order[key])
      .map((key) => [key, order[key]]),
  };
  return { request, files: [] };
}

export function OrderForm({
  order = {},
  onOrder,
}: {
  order?: Order;
  onOrder: (order: Order) => void;
}): JSX.Element {
  const words = useWords();
  const { t, many } = words;
  const items =
    useAsk<string[]>({ request: { question: "orderable" }, files: [] }).reply?.answer ?? [];
  const { releases } = useLists();
  const send = (fields: FormData): void => {
    const own = Object.fromEntries(fields) as Order;
    remember("order", JSON.stringify({ format: FORMAT, order: own }));
    onOrder(own);
  };
  const choice = (
    name: string,
    label: Phrase,
    values: string[],
    shown: (value: string) => string,
  ): JSX.Element => (
    <Field label={t(label)}>
      <select key={values.length} name={name} required>
        {values.map((value) => (
          <option key={value} value={value} selected={value === (order[name] ?? recall(name))}>
            {shown(value)}
          </option>
        ))}
      </select>
    </Field>
  );
  return (
    <Form action={t("Design it")} onSend={(_, fields) => send(fields)}>
      <Field label={t("Per hour")}>
        <input
          name="per_hour"
          type="number"
          min={1}
          required
          defaultValue={order.per_hour ?? "2000"}
        />
      </Field>
      {choice("item", "Item", items, (item) =>
        item === "items" ? t("all common drops") : many(item),
      )}
      {choice("version", "Version", releases.toReversed(), String)}
      <details class="limits">
        <summary>{t("Limits")}</summary>
        <div class="form">
          {choice("server", "Server", SERVERS, (server) => shownWord(server, words))}
          {choice("looting", "Looting", ["0", "1", "2", "3"], String)}
          {LIMITS.map(([name, label]) => (
            <Field label={t(label)}>
              <input
                name={name}
                type="number"
                min={name === "budget" ? 1 : -2032}
                max={1e9}
                defaultValue={order[name] ?? ""}
              />
            </Field>
          ))}
          <label>
            <input name="no_digging" type="checkbox" defaultChecked={Boolean(order.no_digging)} />{" "}
            {t("No digging")}
          </label>
        </div>
      </details>
    </Form>
  );
}
