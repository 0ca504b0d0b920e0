/** The controls of a replay. */

import type { JSX } from "preact";

import { Status } from "../parts/status";
import { useWords } from "../words/use-words";
import { nextToFollow } from "./following";
import type { Player } from "./use-replay";

const SPEEDS = [0.25, 1, 4, 16];

export function Transport({ player, says }: { player: Player; says?: string }): JSX.Element {
  const { t } = useWords();
  const { reel, still, tick, isPlaying, followed, goTo, setIsPlaying } = player;
  if (!reel || !still) return <Status asked={player.asked} />;
  const step = (ticks: number): void => {
    setIsPlaying(false);
    goTo(tick + ticks);
  };
  const followNext = (): void => {
    const life = nextToFollow(player.lives, followed?.number);
    player.follow(life);
    goTo(life?.first ?? tick);
    setIsPlaying(true);
  };
  return (
    <div class="transport">
      <div class="buttons">
        <button class="main" onClick={() => setIsPlaying(!isPlaying)}>
          {t(isPlaying ? "Pause" : "Play")}
        </button>
        <button aria-label={t("One tick back")} title={t("One tick back")} onClick={() => step(-1)}>
          −1
        </button>
        <button aria-label={t("One tick on")} title={t("One tick on")} onClick={() => step(1)}>
          +1
        </button>
        <select
          aria-label={t("Speed")}
          value={player.speed}
          onChange={(event) => player.setSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option value={speed}>{speed}×</option>
          ))}
        </select>
        <input
          type="range"
          aria-label={t("Tick")}
          min={0}
          max={reel.replay.frames.length - 1}
          value={tick}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <output class="fine">
          {t("tick {tick} · mobs: {mobs}", {
            tick: reel.replay.first_tick + tick,
            mobs: still.frame.mobs.length,
          })}
        </output>
      </div>
      <div class="buttons">
        <button disabled={player.lives.length === 0} onClick={followNext}>
          {t(followed ? "Follow another" : "Follow a mob")}
        </button>
        {followed && (
          <button onClick={() => player.follow(undefined)}>{t("Stop following")}</button>
        )}
        <span class="following">{says}</span>
      </div>
    </div>
  );
}
