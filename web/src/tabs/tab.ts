/** What every tab of the workbench is given. */

import { useState } from "preact/hooks";

import type { Farm } from "../farm/farm";
import type { Cell, Model, Simulation } from "../work/answers";
import type { Job, Reply } from "../work/messages";
import { type Asked, useAsk } from "../work/use-ask";

/** Something to show on the model in place of the farm as it is. */
export interface Preview {
  title: string;
  farm?: Farm;
  added?: Cell[];
}

export interface TabProps {
  farm: Farm;
  model?: Reply<Model>;
  rate: Asked<Simulation>;
  /** Those that the answer shows already. */
  warnings: string[];
  onChange: (farm: Farm) => void;
  onPreview: (preview: Preview) => void;
}

/** A question that is asked with a button. Its answer is dropped when the farm changes. */
export function useQuestion<Answer>(farm: Farm): [Asked<Answer>, (job: Job) => void] {
  const [question, setQuestion] = useState<{ of: Farm; job: Job }>();
  const asked = useAsk<Answer>(question?.of === farm ? question.job : undefined);
  const ask = (job: Job): void => {
    setQuestion({ of: farm, job });
    if (asked.isCancelled) asked.again();
  };
  return [asked, ask];
}
