/** Which layers of a model are drawn: all up to a cut, the one at the cut, or one floor. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { useWords } from "../words/use-words";
import type { Box } from "../work/parts";

export interface Layers {
  layers: [number, number];
  isAlone: boolean;
  control: JSX.Element;
}

/** `floors` are the heights of the mobs' feet. */
export function useLayers([, lowest, , , highest]: Box, floors: number[]): Layers {
  const { t } = useWords();
  // From the top, so that it stays with a farm that is moved.
  const [layersOff, setLayersOff] = useState(0);
  const [isAlone, setIsAlone] = useState(false);
  const cut = Math.max(lowest, highest - layersOff);
  const choose = (value: string): void => {
    setIsAlone(value !== "all");
    if (value !== "alone") setLayersOff(value === "all" ? 0 : Math.max(0, highest - Number(value)));
  };
  const control = (
    <>
      <select
        aria-label={t("Floor")}
        value={isAlone ? (floors.includes(cut) ? cut : "alone") : "all"}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="all">{t("All floors")}</option>
        <option value="alone">{t("Only at the cut")}</option>
        {floors.toReversed().map((y) => (
          <option value={y}>{t("Floor at Y {y}", { y })}</option>
        ))}
      </select>
      <label class="cut">
        {t("Cut at Y")} <b>{cut}</b>
        <input
          type="range"
          min={lowest}
          max={highest}
          value={cut}
          onInput={(event) => setLayersOff(highest - event.currentTarget.valueAsNumber)}
        />
      </label>
    </>
  );
  return { layers: [isAlone ? Math.max(lowest, cut - 1) : lowest, cut], isAlone, control };
}
