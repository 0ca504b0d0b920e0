import type { JSX } from "preact";

import { jobFor } from "../farm/farm";
import { Field, Form } from "../parts/controls";
import { withError } from "../parts/numbers";
import { Sentence } from "../parts/page";
import { Status } from "../parts/status";
import { useWords } from "../words";
import type { Simulation } from "../work/answers";
import { type TabProps, useQuestion } from "./tab";

export function Count({ farm, rate }: TabProps): JSX.Element {
  const { t, perHour } = useWords();
  const [asked, ask] = useQuestion<Simulation>(farm);
  const observed = asked.reply?.answer.observed;

  const unit = (name: string): string =>
    name === "mobs" ? t("mobs") : (rate.reply?.names[name] ?? name.replaceAll("_", " "));
  const send = (field: (name: string) => string): void => {
    const counted = {
      count: Number(field("count")),
      hours: Number(field("minutes")) / 60,
      name: field("name"),
    };
    ask(jobFor(farm, "simulate", { observed: counted }));
  };
  return (
    <>
      <p>
        {t(
          "Is yours slower than this? Count what it gives in the game, and see what would explain it.",
        )}
      </p>
      <Form action={t("Explain my count")} onSend={send}>
        <Field label={t("I counted")}>
          <input name="count" type="number" min={0} required />
        </Field>
        <Field label={t("of")}>
          <select name="name" defaultValue={rate.reply?.answer.prize ?? undefined}>
            {Object.keys(rate.reply?.answer.drops ?? {}).map((item) => (
              <option value={item}>{unit(item)}</option>
            ))}
            <option value="mobs">{t("mobs")}</option>
          </select>
        </Field>
        <Field label={t("Minutes")}>
          <input name="minutes" type="number" min={1} required defaultValue="30" />
        </Field>
      </Form>
      <Status asked={asked} />
      {observed && (
        <>
          <h3>{t(observed.fits ? "Your count fits." : "Your count does not fit.")}</h3>
          <p>
            {t("A count that long gives")} <b>{withError(observed.expected)}</b>{" "}
            {unit(observed.name)}
          </p>
          {!observed.fits && (
            <p>
              {t(
                observed.causes.length
                  ? "Each of these would explain it, the likeliest first:"
                  : "No single usual cause gives that count. Check the settings against your build.",
              )}
            </p>
          )}
          <ol class="causes">
            {observed.causes.map(({ what, check, per_hour }) => (
              <li>
                <p class="what">{what}</p>
                <p>
                  <b>{withError(per_hour)}</b> {perHour(unit(observed.name))}
                </p>
                <span class="fine">
                  <Sentence text={check} />
                </span>
              </li>
            ))}
          </ol>
        </>
      )}
    </>
  );
}
