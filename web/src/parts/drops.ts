/** Who takes the files that are dropped on the page. It is the app, unless a tab has asked for them. */

import { useEffect, useRef } from "preact/hooks";

import type { Dropped } from "../farm/files";

type Taker = (files: Promise<Dropped[]>) => void;

export const dropTakers: Taker[] = [];

export function useDrops(isOn: boolean, take: Taker): void {
  const latest = useRef(take);
  latest.current = take;
  useEffect(() => {
    if (!isOn) return undefined;
    const own: Taker = (files) => latest.current(files);
    dropTakers.push(own);
    return () => void dropTakers.splice(dropTakers.indexOf(own), 1);
  }, [isOn]);
}
