/** What one cell gives, and why each mob does or does not spawn there. It stands beside the cell. */

import type { JSX } from "preact";

import { jobFor } from "../farm/farm";
import { withError } from "../parts/numbers";
import { Tables } from "../parts/page";
import { Sentence } from "../parts/sentence";
import { Status } from "../parts/status";
import { useBench } from "../screens/bench";
import { Numbers } from "../settings/editors";
import { useWords } from "../words/use-words";
import type { Cell, Estimate, Maps } from "../work/answers";
import { useAsk } from "../work/use-ask";
import { middleOf } from "./view";

export function CellCard({ cell }: { cell: Cell }): JSX.Element {
  const { t } = useWords();
  const { farm, rate, point } = useBench();
  const { maps, marks = [], mapped_mobs } = rate.reply?.extras ?? {};
  // The checks are those of the spawn pass, which makes none of an iron, portal or spawner farm's mobs.
  const hasChecks = (rate.reply?.answer.source ?? "natural") === "natural";
  const why = useAsk(hasChecks ? jobFor(farm, "why", { at: cell }) : undefined);
  const isHere = (other: Cell): boolean => other.every((own, axis) => own === cell[axis]);
  const figure = (kind: keyof Maps): Estimate | undefined =>
    maps?.[kind].find(([own]) => isHere(own))?.[1];
  const [spawns, stays, deaths] = [figure("spawns"), figure("stays"), figure("deaths")];
  const page = why.reply?.page;
  return (
    <section
      class="cell beside"
      data-at={JSON.stringify(middleOf(cell))}
      aria-label={t("This cell")}
    >
      <div class="item">
        <Numbers
          label={t("Cell")}
          value={cell}
          names={["X", "Y", "Z"]}
          onSet={(own) => point((own as Cell).map(Math.floor) as Cell)}
        />
        <button aria-label={t("Close")} onClick={() => point(undefined)}>
          ×
        </button>
      </div>
      {marks
        .filter((mark) => mark.cells.some(isHere))
        .map((mark) => (
          <p class="note warning">
            <Sentence text={mark.what} />
          </p>
        ))}
      {maps && (
        <p class="own">
          {t("{rate} {mobs} spawn here per hour.", {
            rate: spawns ? withError(spawns) : 0,
            mobs: mapped_mobs ?? "",
          })}{" "}
          {stays && t("{count} mobs are here on average.", { count: withError(stays) })}{" "}
          {deaths && t("{rate} die here per hour.", { rate: withError(deaths) })}
        </p>
      )}
      <Status asked={why} />
      {page && (
        <>
          <h3>
            <Sentence text={page.headline} />
          </h3>
          <details>
            <summary>{t("Each check")}</summary>
            {page.lines.map((line) => (
              <p class="fine">{line}</p>
            ))}
            <Tables tables={page.tables.slice(-1)} />
          </details>
        </>
      )}
    </section>
  );
}
