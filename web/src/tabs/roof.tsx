import type { JSX } from "preact";

import { jobFor } from "../farm/farm";
import { Field, Form } from "../parts/controls";
import { WholePage } from "../parts/page";
import { save } from "../parts/save";
import { useWords } from "../words";
import type { Cell } from "../work/answers";
import { type TabProps, useQuestion } from "./tab";

export function Roof({ farm, warnings, onPreview }: TabProps): JSX.Element {
  const { t } = useWords();
  const [asked, ask] = useQuestion<{ placed: Cell[] }>(farm);
  const schematic = asked.reply?.files["roof.litematic"];
  const show = (): void =>
    onPreview({ title: asked.reply?.page?.headline ?? "", added: asked.reply?.answer.placed });
  return (
    <>
      <p>
        {t(
          "A roof that reaches past the floors shades them, and lets packs start beside them and walk in.",
        )}
      </p>
      <Form
        action={t("Find the best roof")}
        onSend={(field) => ask(jobFor(farm, "roof", { budget: Number(field("budget")) }, true))}
      >
        <Field label={t("Blocks to spend")}>
          <input name="budget" type="number" min={1} required defaultValue="500" />
        </Field>
      </Form>
      <WholePage asked={asked} known={warnings}>
        {schematic !== undefined && (
          <div class="buttons">
            <button onClick={show}>{t("Show")}</button>
            <button onClick={() => save("roof.litematic", schematic)}>{t("Save schematic")}</button>
          </div>
        )}
      </WholePage>
    </>
  );
}
