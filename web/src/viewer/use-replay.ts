import { useEffect, useMemo, useState } from "preact/hooks";

import { type Farm, sampledJob } from "../farm/farm";
import type { Replay } from "../work/answers";
import { type Asked, useAsk } from "../work/use-ask";
import type { Blocks } from "./blocks";
import { type Life, livesIn } from "./following";
import { Reel, type Still } from "./reel";

/** Two minutes of the game, in which most drops get to their chest. */
const TICKS = 2400;
const MILLISECONDS_PER_TICK = 50;

export interface Player {
  asked: Asked<Replay>;
  reel?: Reel;
  still?: Still;
  lives: Life[];
  tick: number;
  isPlaying: boolean;
  speed: number;
  followed?: Life;
  goTo: (tick: number) => void;
  setIsPlaying: (isPlaying: boolean) => void;
  setSpeed: (speed: number) => void;
  follow: (life: Life | undefined) => void;
}

/** `blocks` must be those of `farm`. It is made once it is wanted, and plays only while it can be seen. */
export function useReplay(farm: Farm, blocks: Blocks | undefined, isSeen: boolean): Player {
  const asked = useAsk<Replay>(blocks && sampledJob(farm, "replay", { ticks: TICKS }));
  const replay = asked.reply?.answer;
  const reel = useMemo(() => replay && blocks && new Reel(replay, blocks), [replay, blocks?.cells]);
  const lives = useMemo(() => (replay && blocks ? livesIn(replay, blocks) : []), [reel]);
  const [tick, setTick] = useState(0);
  const [isPlaying, setIsPlaying] = useState(true);
  const [speed, setSpeed] = useState(1);
  const [followed, follow] = useState<Life>();
  useEffect(() => {
    setTick(0);
    follow(undefined);
  }, [reel]);
  useEffect(() => {
    if (!reel || !isPlaying || !isSeen) return undefined;
    let last = performance.now();
    const step = (): void => {
      const ticks = Math.floor((speed * (performance.now() - last)) / MILLISECONDS_PER_TICK);
      last += (ticks * MILLISECONDS_PER_TICK) / speed;
      setTick((before) => (before + ticks) % TICKS);
    };
    const timer = setInterval(step, MILLISECONDS_PER_TICK / 2);
    return () => clearInterval(timer);
  }, [reel, isPlaying, isSeen, speed]);
  const still = useMemo(() => reel?.at(tick), [reel, tick]);
  const goTo = (own: number): void => setTick(Math.max(0, Math.min(TICKS - 1, own)));
  return {
    asked,
    reel,
    still,
    lives,
    tick,
    isPlaying,
    speed,
    followed,
    goTo,
    setIsPlaying,
    setSpeed,
    follow,
  };
}
