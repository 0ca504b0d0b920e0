/** The timing diagram of the farm's machine. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { jobFor } from "../farm/farm";
import { Field, Form } from "../parts/controls";
import { WholePage } from "../parts/page";
import { useBench } from "../screens/bench";
import { CORNERS, Numbers } from "../settings/editors";
import { useWords } from "../words/use-words";
import { knownWarnings, Outdated, useQuestion } from "./question";

/** Ten minutes. A diagram of more would show nothing. */
const MOST_TICKS = 12_000;

interface Traced {
  ticks: number;
  box?: number[];
}

export function Timing(): JSX.Element {
  const { t } = useWords();
  const bench = useBench();
  const { question, asked, ask } = useQuestion<unknown, Traced>("trace");
  const [box, setBox] = useState(question?.form.box);
  const send = (traced: Traced): void => ask(traced, [jobFor(bench.farm, "trace", traced)]);
  return (
    <>
      <p>{t("Runs the machine with no mobs, and draws when each of its parts is on.")}</p>
      <label>
        <input
          type="checkbox"
          checked={box !== undefined}
          onChange={() => setBox(box ? undefined : bench.known?.model.box)}
        />{" "}
        {t("Only this box")}
      </label>
      {box && (
        <Numbers
          label={t("Only this box")}
          value={box}
          names={CORNERS}
          onSet={(own) => setBox((own as number[]).map(Math.floor))}
        />
      )}
      <Form
        action={t("Draw the diagram")}
        onSend={(field) => send({ ticks: Number(field("ticks")), box })}
      >
        <Field label={t("Ticks")}>
          <input
            name="ticks"
            type="number"
            min={1}
            max={MOST_TICKS}
            required
            defaultValue={String(question?.form.ticks ?? 1200)}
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
