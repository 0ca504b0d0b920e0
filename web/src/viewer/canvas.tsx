/** The surface that a view is drawn on, with the labels that are pinned to its points. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { useWords } from "../words/use-words";
import type { Cell } from "../work/answers";
import type { Box } from "../work/parts";
import { FlatMap } from "./flat";
import { Stage } from "./stage";
import type { Listener, Picked, Surface, View } from "./view";

const GAP = 14;

/** A child with `data-at` stays at that point of the world. One of the class `beside` keeps clear of it. */
function placePins(surface: Surface | undefined, holder: HTMLElement | null): void {
  for (const pin of holder?.querySelectorAll<HTMLElement>("[data-at]") ?? []) {
    const spot = surface?.whereIs(JSON.parse(pin.dataset.at ?? "") as Cell);
    let [x, y] = spot ?? [0, 0];
    if (holder && pin.classList.contains("beside")) {
      const within = (wanted: number, room: number): number => Math.max(0, Math.min(wanted, room));
      const [across, down] = [
        holder.clientWidth - pin.offsetWidth,
        holder.clientHeight - pin.offsetHeight,
      ];
      const fitsBeside = x + GAP <= across || x - GAP >= pin.offsetWidth;
      y = fitsBeside ? y - 2 * GAP : y + GAP <= down ? y + GAP : y - GAP - pin.offsetHeight;
      x = x + GAP <= across ? x + GAP : x - GAP - pin.offsetWidth;
      [x, y] = [within(x, across), within(y, down)];
    } else pin.hidden = !spot;
    pin.style.left = `${x}px`;
    pin.style.top = `${y}px`;
  }
}

interface Props {
  view: View;
  /** It is brought into view whenever it is another object. */
  fitted: Box;
  onPick: (picked: Picked) => void;
  children: ComponentChildren;
}

export function Canvas({ view, fitted, onPick, children }: Props): JSX.Element {
  const { t } = useWords();
  const canvas = useRef<HTMLCanvasElement>(null);
  const pins = useRef<HTMLDivElement>(null);
  const pick = useRef(onPick);
  pick.current = onPick;
  const [surface, setSurface] = useState<Surface>();
  useEffect(() => {
    if (!canvas.current) return undefined;
    const context = canvas.current.getContext("webgl2", { antialias: true });
    const listener: Listener = {
      onPick: (picked) => pick.current(picked),
      onDrawn: () => placePins(own, pins.current),
    };
    const own: Surface = context
      ? new Stage(canvas.current, context, listener)
      : new FlatMap(canvas.current, listener);
    setSurface(own);
    return () => own.dispose();
  }, []);
  const { groups, layers, ...rest } = view;
  useEffect(
    () => surface?.show(view),
    [surface, ...layers, ...Object.values(rest), ...Object.values(groups)],
  );
  useEffect(() => surface?.fit(fitted), [surface, fitted]);
  useLayoutEffect(() => placePins(surface, pins.current));
  const label =
    surface instanceof FlatMap
      ? "The farm from above"
      : "The farm in 3D. Arrow keys turn it, and + and - zoom.";
  return (
    <div class="stage">
      <canvas ref={canvas} tabIndex={0} role="img" aria-label={t(label)} />
      <div class="pins" ref={pins}>
        {children}
      </div>
    </div>
  );
}
