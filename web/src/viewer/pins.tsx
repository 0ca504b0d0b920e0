/** The labels on a model: its players, its levers, and the places to go and look at. */

import type { JSX } from "preact";

import { useWords } from "../words/use-words";
import type { Phrase } from "../words/words";
import type { Cell, Mark, MarkKind } from "../work/answers";
import { middleOf } from "./view";

const TITLES: Record<Exclude<MarkKind, "to_light">, Phrase> = {
  never_flushes: "never flushes",
  never_dries: "never dries",
  stuck: "mobs stick",
  loses_mobs: "mobs are lost",
  loses_drops: "drops are lost",
};

export function PlayerPin({ feet: [x, y, z] }: { feet: Cell }): JSX.Element {
  const { t } = useWords();
  return (
    <span class="pin player" data-at={JSON.stringify([x, y + 2, z])}>
      {t("Player")}
    </span>
  );
}

/** It says whether it was thrown, since a farm may well run while its lever is off. */
export function LeverPin({
  at,
  isThrown,
  onThrow,
}: {
  at: Cell;
  isThrown: boolean;
  onThrow: () => void;
}): JSX.Element {
  const { t } = useWords();
  const label = t("Lever at {place}", { place: at.join(" ") });
  return (
    <button
      class="pin lever"
      role="switch"
      aria-checked={isThrown}
      aria-label={label}
      title={label}
      data-at={JSON.stringify(middleOf(at))}
      onClick={onThrow}
    >
      {t(isThrown ? "lever, thrown" : "lever")}
    </button>
  );
}

/** The places to light up are numbered, as in the answer. */
export function MarkPins({
  marks,
  isShown,
  onPoint,
}: {
  marks: Mark[];
  isShown: (at: Cell) => boolean;
  onPoint: (at: Cell) => void;
}): JSX.Element {
  const { t } = useWords();
  const toLight = marks.filter((mark) => mark.kind === "to_light");
  const pin = (mark: Mark): JSX.Element => (
    <button
      class={`pin ${mark.kind === "to_light" ? "light" : "trouble"}`}
      data-at={JSON.stringify(middleOf(mark.at))}
      onClick={() => onPoint(mark.at)}
    >
      {mark.kind === "to_light" ? toLight.indexOf(mark) + 1 : t(TITLES[mark.kind])}
    </button>
  );
  return <>{marks.filter((mark) => isShown(mark.at)).map(pin)}</>;
}
