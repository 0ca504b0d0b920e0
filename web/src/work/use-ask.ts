import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";

import { useWords } from "../words/use-words";
import type { Lang } from "../words/words";
import type { Failure, Progress } from "./answers";
import { type Ask, askOf, keyOf } from "./asks";
import type { Job, Painted, Reply } from "./messages";

/** A question as it stands, in the page's language. */
export interface Asked<Answer> {
  progress?: Progress;
  reply?: Reply<Answer>;
  painted?: Painted;
  failure?: Failure;
  isStopped: boolean;
  isBusy: boolean;
  isPainting: boolean;
  cancel: () => void;
  again: () => void;
}

function standing<Answer>(ask: Ask | undefined, lang: Lang): Asked<Answer> {
  const { progress, replies, painted, failure, isStopped = false } = ask?.heard ?? {};
  return {
    progress,
    reply: replies?.[lang] as Reply<Answer> | undefined,
    painted: painted?.[lang],
    failure: failure?.[lang],
    isStopped,
    isBusy: ask !== undefined && !replies && !failure && !isStopped,
    isPainting: replies !== undefined && !painted?.[lang] && ask?.isRunning === true,
    cancel: () => ask?.cancel(),
    again: () => ask?.start(),
  };
}

function useAll<Answer>(jobs: Job[], startsThem: boolean): Asked<Answer>[] {
  const { lang } = useWords();
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  const asks = useMemo(() => jobs.map((job) => askOf(job)), [jobs.map(keyOf).join()]);
  useLayoutEffect(() => {
    if (startsThem) asks.forEach((ask) => ask.want());
    const stops = asks.map((ask) => ask.watch(() => redraw(undefined)));
    redraw(undefined);
    return () => stops.forEach((stop) => stop());
  }, [asks]);
  return asks.map((ask) => standing(ask, lang));
}

/** Runs a job, unless its answer is known. With none, it does nothing. */
export function useAsk<Answer>(job: Job | undefined): Asked<Answer> {
  return useAll<Answer>(job ? [job] : [], true)[0] ?? standing(undefined, "en");
}

/** For long work, which only a button starts: `begin` is for that. */
export function useWatch<Answer>(jobs: Job[]): Asked<Answer>[] {
  return useAll(jobs, false);
}

export const begin = (jobs: Job[]): void => jobs.forEach((job) => askOf(job).want());

export const unasked = <Answer>(): Asked<Answer> => standing(undefined, "en");
