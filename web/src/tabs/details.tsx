import type { JSX } from "preact";

import { WholePage } from "../parts/page";
import { useBench } from "../screens/bench";
import { useWords } from "../words/use-words";
import { knownWarnings } from "./question";

export function Details(): JSX.Element {
  const { t } = useWords();
  const bench = useBench();
  if (!bench.rate.reply)
    return <p class="fine">{t("The tables and pictures come with the answer.")}</p>;
  return <WholePage asked={bench.rate} name={bench.farm.name} known={knownWarnings(bench)} />;
}
