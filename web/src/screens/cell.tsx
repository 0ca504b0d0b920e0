/** Why each mob does or does not spawn in one cell. */

import type { JSX } from "preact";

import { type Farm, jobFor } from "../farm/farm";
import { Field, Form } from "../parts/controls";
import { WholePage } from "../parts/page";
import { useWords } from "../words";
import type { Cell } from "../work/answers";
import { modeller } from "../work/pool";
import { useAsk } from "../work/use-ask";

const AXES = ["X", "Y", "Z"];

export function CellCard({
  farm,
  cell,
  warnings,
  onPick,
}: {
  farm: Farm;
  cell?: Cell;
  warnings: string[];
  onPick: (cell: Cell) => void;
}): JSX.Element {
  const { t } = useWords();
  const why = useAsk(cell && jobFor(farm, "why", { at: cell }), modeller);
  return (
    <details class="cell" open={cell !== undefined}>
      <summary>{t("Click a cell to see what can spawn there")}</summary>
      <Form
        action={t("Why?")}
        onSend={(field) => onPick(AXES.map((axis) => Number(field(axis))) as Cell)}
      >
        {AXES.map((axis, place) => (
          <Field label={axis}>
            <input
              key={cell?.join()}
              name={axis}
              type="number"
              required
              defaultValue={String(cell?.[place] ?? "")}
            />
          </Field>
        ))}
      </Form>
      <WholePage asked={why} known={warnings} />
    </details>
  );
}
