import { useEffect, useMemo, useState } from "preact/hooks";

import { type Farm, jobFor } from "../farm/farm";
import type { Frame } from "../work/answers";
import { modeller } from "../work/pool";
import { type Asked, useAsk } from "../work/use-ask";

/** A minute of the game. */
const TICKS = 1200;
const MILLISECONDS_PER_TICK = 50;
const STILL: Frame = { mobs: [], water: [] };

/** Gives each frame all of its water, and not only what has changed. */
function withAllWater(frames: Frame[]): Frame[] {
  const wet = new Map<string, Frame["water"][number]>();
  let water: Frame["water"] = [];
  return frames.map((frame) => {
    frame.water.forEach((change) => wet.set(change[0].join(), change));
    if (frame.water.length > 0) water = [...wet.values()].filter(([, height]) => height > 0);
    return { mobs: frame.mobs, water };
  });
}

/** Plays a farm's replay in a loop, while it is on. */
export function useReplay(
  farm: Farm,
  isOn: boolean,
): { asked: Asked<unknown>; frame: Frame; tick: number } {
  const asked = useAsk<{ frames: Frame[] }>(
    isOn ? jobFor(farm, "replay", { ticks: TICKS }) : undefined,
    modeller,
  );
  const frames = useMemo(
    () => (isOn && asked.reply ? withAllWater(asked.reply.answer.frames) : []),
    [asked.reply, isOn],
  );
  const [tick, setTick] = useState(0);
  useEffect(() => {
    if (frames.length === 0) return undefined;
    const start = performance.now();
    const step = (): void =>
      setTick(Math.floor((performance.now() - start) / MILLISECONDS_PER_TICK) % frames.length);
    const timer = setInterval(step, MILLISECONDS_PER_TICK);
    return () => clearInterval(timer);
  }, [frames]);
  return { asked, frame: frames[tick] ?? STILL, tick };
}
