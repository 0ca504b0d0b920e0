/** The timing diagram of the farm's machine. */

import type { JSX } from "preact";

import { jobFor } from "../farm/farm";
import { Field, Form } from "../parts/controls";
import { WholePage } from "../parts/page";
import { useBench } from "../screens/bench";
import { useWords } from "../words/use-words";
import { knownWarnings, Outdated, useQuestion } from "./question";

/** Ten minutes. A diagram of more would show nothing. */
const MOST_TICKS = 12_000;

export function Timing(): JSX.Element {
  const { t } = useWords();
  const bench = useBench();
  const { question, asked, ask } = useQuestion<unknown, number>("trace");
  const send = (ticks: number): void => ask(ticks, [jobFor(bench.farm, "trace", { ticks })]);
  return (
    <>
      <p>{t("Runs the machine with no mobs, and draws when each of its parts is on.")}</p>
      <Form action={t("Draw the diagram")} onSend={(field) => send(Number(field("ticks")))}>
        <Field label={t("Ticks")}>
          <input
            name="ticks"
            type="number"
            min={1}
            max={MOST_TICKS}
            required
            defaultValue={String(question?.form ?? 1200)}
          />
        </Field>
      </Form>
      <Outdated question={question} />
      <WholePage
        asked={asked}
        name={`${bench.farm.name}-timing`}
        known={knownWarnings(bench)}
        showsPicturesFirst
      />
    </>
  );
}
