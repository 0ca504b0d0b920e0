import type { JSX } from "preact";

import { hasChange, sampledJob, withChange } from "../farm/farm";
import { newId } from "../farm/files";
import { Field, Form } from "../parts/controls";
import { WholePage } from "../parts/page";
import { save } from "../parts/save";
import { useBench } from "../screens/bench";
import { useWords } from "../words/use-words";
import type { BestRoof } from "../work/answers";
import { inLead, knownWarnings, Outdated, useQuestion } from "./question";

interface Wanted {
  budget: number;
  y?: number;
}

export function Roof(): JSX.Element {
  const { t } = useWords();
  const bench = useBench();
  const { question, asked, ask } = useQuestion<BestRoof, Wanted & { id: string }>("roof");
  const schematic = asked.reply?.files["roof.litematic"];
  const send = (field: (name: string) => string): void => {
    const wanted = {
      budget: Number(field("budget")),
      y: field("y") ? Number(field("y")) : undefined,
    };
    ask({ ...wanted, id: newId() }, [sampledJob(inLead(bench), "roof", wanted)]);
  };
  const show = (): void =>
    question &&
    bench.preview({
      title: asked.reply?.page?.headline ?? "",
      of: question.of,
      added: asked.reply?.answer.placed,
    });
  const scene = asked.reply?.extras.scene;
  const isApplied = question && hasChange(bench.farm, question.form.id);
  const apply = (): void =>
    void (
      question &&
      scene &&
      bench.change(() => withChange(question.of, scene, question.form.id, true))
    );
  return (
    <>
      <p>
        {t(
          "A roof that reaches past the floors shades them, and lets packs start beside them and walk in.",
        )}
      </p>
      <Form action={t("Find the best roof")} onSend={send}>
        <Field label={t("Blocks to spend")}>
          <input
            name="budget"
            type="number"
            min={1}
            max={1e6}
            required
            defaultValue={String(question?.form.budget ?? 500)}
          />
        </Field>
        <Field label={t("At Y, if not the farm's top")}>
          <input
            name="y"
            type="number"
            min={-2032}
            max={2031}
            defaultValue={String(question?.form.y ?? "")}
          />
        </Field>
      </Form>
      <Outdated question={question} />
      <WholePage asked={asked} name={`${bench.farm.name}-roof`} known={knownWarnings(bench)}>
        {schematic && (
          <div class="buttons">
            <button onClick={show}>{t("Show")}</button>
            <button disabled={isApplied} onClick={apply}>
              {t(isApplied ? "Applied" : "Apply")}
            </button>
            <button onClick={() => save("roof.litematic", schematic)}>{t("Save the roof")}</button>
          </div>
        )}
      </WholePage>
    </>
  );
}
