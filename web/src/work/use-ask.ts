import { useEffect, useRef, useState } from "preact/hooks";

import { useWords } from "../words";
import type { Progress } from "./answers";
import type { Failure } from "./parts";
import type { Job, Painted, Reply } from "./messages";
import { samplers } from "./pool";

interface Heard<Answer> {
  progress?: Progress;
  reply?: Reply<Answer>;
  painted?: Painted;
  failure?: Failure;
  isCancelled?: boolean;
}

export interface Asked<Answer> extends Heard<Answer> {
  isBusy: boolean;
  cancel: () => void;
  again: () => void;
}

/** Runs a job, and again whenever it or the language changes. With none, it does nothing. */
export function useAsk<Answer>(job: Job | undefined, pool = samplers): Asked<Answer> {
  const { lang } = useWords();
  const [round, setRound] = useState(0);
  const key = JSON.stringify([job?.request, job?.files.map((file) => file.id), lang, round]);
  const [latest, setLatest] = useState<Heard<Answer> & { key?: string }>({});
  const stop = useRef<(() => void) | undefined>(undefined);
  const hear = (news: Heard<Answer>): void => {
    setLatest((before) => ({ ...(before.key === key ? before : {}), ...news, key }));
  };
  useEffect(() => {
    stop.current = job && pool.run<Answer>({ ...job, request: { ...job.request, lang } }, hear);
    return stop.current;
  }, [key]);
  const heard = latest.key === key ? latest : {};
  return {
    ...heard,
    isBusy: job !== undefined && !heard.reply && !heard.failure && !heard.isCancelled,
    cancel() {
      stop.current?.();
      hear({ isCancelled: true });
    },
    again: () => setRound(round + 1),
  };
}
