import type { Key } from "../work/answers";
import { useAsk } from "../work/use-ask";
import type { Lists } from "./list";

export function useLists(): Lists {
  const keys = useAsk<Key[]>({ request: { question: "keys" }, files: [] });
  const releases = useAsk<string[]>({ request: { question: "releases" }, files: [] });
  return { keys: keys.reply?.answer ?? [], releases: releases.reply?.answer ?? [] };
}
