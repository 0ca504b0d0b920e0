/** A count from the game, held against the answer. */

import type { JSX } from "preact";

import { jobFor } from "../farm/farm";
import { Field, Form } from "../parts/controls";
import { withError } from "../parts/numbers";
import { Rows } from "../parts/page";
import { save } from "../parts/save";
import { plainly } from "../parts/sentence";
import { Status } from "../parts/status";
import { useBench } from "../screens/bench";
import { useWords } from "../words/use-words";
import type { Observed } from "../work/answers";
import { Outdated, useQuestion } from "./question";

interface Counted {
  count: number;
  minutes: number;
  name: string;
}

function Verdict({ observed }: { observed: Observed }): JSX.Element {
  const words = useWords();
  const { t, many, perHour } = words;
  const { name, count, hours, expected, fits, causes } = observed;
  const values = {
    count: count.toLocaleString("en"),
    what: many(name),
    minutes: Math.round(60 * hours),
    expected: withError(expected),
  };
  const lines = [
    t(fits ? "Your count fits." : "Your count does not fit."),
    t(
      "You counted {count} {what} in {minutes} minutes. A count that long gives {expected}.",
      values,
    ),
    ...(fits || causes.length > 0
      ? []
      : [t("No single usual cause gives that count. Check the settings against your build.")]),
  ];
  const rows = causes.map(({ what, per_hour, check }) => [what, withError(per_hour), check]);
  const text = [...lines, ...rows.map((row) => plainly(row.join(" | "), words))].join("\n");
  return (
    <>
      <h3>{lines[0]}</h3>
      {lines.slice(1).map((line) => (
        <p>{line}</p>
      ))}
      {rows.length > 0 && (
        <Rows
          table={{
            title: t("Each of these would explain it, the likeliest first"),
            columns: [t("cause"), `>${perHour(name)}`, t("how to find out")],
            rows,
          }}
        />
      )}
      <button onClick={() => save("count.txt", `${text}\n`)}>{t("Save the verdict")}</button>
    </>
  );
}

export function Count(): JSX.Element {
  const { t, many } = useWords();
  const { farm, rate, lead } = useBench();
  const { question, asked, ask } = useQuestion<Observed, Counted>("count");
  const send = (field: (name: string) => string): void => {
    const [count, minutes, name] = [
      Number(field("count")),
      Number(field("minutes")),
      field("name"),
    ];
    ask({ count, minutes, name }, [
      jobFor(farm, "count", { observed: { count, name, hours: minutes / 60 } }),
    ]);
  };
  const first = question?.form.name ?? lead;
  const names = new Set([
    first,
    lead,
    "items",
    "mobs",
    "xp",
    ...Object.keys(rate.reply?.answer.drops ?? {}),
  ]);
  return (
    <>
      <p>
        {t(
          "Is yours slower than this? Count what it gives in the game, and see what would explain it.",
        )}
      </p>
      <Form action={t("Explain my count")} onSend={send}>
        <Field label={t("I counted")}>
          <input
            name="count"
            type="number"
            min={0}
            max={1e12}
            required
            defaultValue={String(question?.form.count ?? "")}
          />
        </Field>
        <Field label={t("What")}>
          <select key={first} name="name">
            {[...names].map((name) => (
              <option key={name} value={name}>
                {many(name)}
              </option>
            ))}
          </select>
        </Field>
        <Field label={t("Minutes")}>
          <input
            name="minutes"
            type="number"
            min={1}
            required
            defaultValue={String(question?.form.minutes ?? 60)}
          />
        </Field>
      </Form>
      <Outdated question={question} />
      <Status asked={asked} />
      {asked.reply && <Verdict observed={asked.reply.answer} />}
    </>
  );
}
