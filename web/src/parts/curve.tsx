import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";

import { useWords } from "../words/use-words";
import type { Estimate } from "../work/answers";
import { save } from "./save";

export interface Point {
  value: string;
  rate?: Estimate;
}

const HEIGHT = 280;
/** These read well on both light and dark. */
const LINE = "#2a9d62";
const BAND = "#2a9d6240";
const INK = "#808890";
const GRID = { stroke: "#80889030", width: 1 };

function saveOnWhite(plot: HTMLCanvasElement): void {
  const copy = Object.assign(document.createElement("canvas"), {
    width: plot.width,
    height: plot.height,
  });
  const pen = copy.getContext("2d");
  if (!pen) return;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, copy.width, copy.height);
  pen.drawImage(plot, 0, 0);
  copy.toBlob((png) => png && save("curve.png", png));
}

/** Rates with a band of two errors. Values that are no rising numbers are set side by side. */
export function Curve({
  points,
  across,
  up,
}: {
  points: Point[];
  across: string;
  up: string;
}): JSX.Element {
  const { t } = useWords();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!box.current) return undefined;
    const numbers = points.map(({ value }) => (/^-?\d+$/.test(value) ? Number(value) : NaN));
    const isNumeric = numbers.every((number, place) => number > (numbers[place - 1] ?? -Infinity));
    const xs = isNumeric ? numbers : points.map((_, place) => place);
    const line = (errors: number): (number | null)[] =>
      points.map(({ rate }) => (rate ? rate.mean + errors * rate.stderr : null));
    const axis = { stroke: INK, grid: GRID, ticks: GRID };
    const named = isNumeric ? {} : { splits: xs, values: points.map(({ value }) => value) };
    const edge = { width: 0, stroke: BAND, points: { show: false } };
    const options: uPlot.Options = {
      width: box.current.clientWidth,
      height: HEIGHT,
      padding: [12, 28, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { range: (_, __, most) => [0, 1.1 * most || 1] } },
      axes: [
        { ...axis, ...named, label: across },
        { ...axis, label: up, size: 60 },
      ],
      series: [
        {},
        edge,
        edge,
        { stroke: LINE, width: 2, points: { show: true, size: 7, fill: LINE } },
      ],
      bands: [{ series: [1, 2], fill: BAND }],
    };
    const plot = new uPlot(options, [xs, line(2), line(-2), line(0)], box.current);
    const resizing = new ResizeObserver(
      ([own]) =>
        own?.contentRect.width && plot.setSize({ width: own.contentRect.width, height: HEIGHT }),
    );
    resizing.observe(box.current);
    return () => {
      resizing.disconnect();
      plot.destroy();
    };
  }, [JSON.stringify(points), across, up]);
  return (
    <figure>
      <div class="curve" ref={box} role="img" aria-label={`${across}, ${up}`} />
      <button
        class="link"
        onClick={() => box.current?.querySelectorAll("canvas").forEach(saveOnWhite)}
      >
        {t("Save picture")}
      </button>
    </figure>
  );
}
