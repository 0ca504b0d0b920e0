/** A question that is asked with a button. It and its answer stay until it is asked again. */

import type { JSX } from "preact";

import { type Farm, isSame, withSetting } from "../farm/farm";
import { changed, type Question } from "../farm/project";
import { type Bench, useBench } from "../screens/bench";
import { useWords } from "../words/use-words";
import type { Job } from "../work/messages";
import { type Asked, begin, unasked, useWatch } from "../work/use-ask";

interface Asking<Answer, Form> {
  question?: Question<Form>;
  /** One for each job, and the first of them. */
  all: Asked<Answer>[];
  asked: Asked<Answer>;
  ask: (form: Form, jobs: Job[], of?: Farm) => void;
}

export function useQuestion<Answer, Form>(name: string): Asking<Answer, Form> {
  const { project, farm, update } = useBench();
  const question = project.questions[name] as Question<Form> | undefined;
  const all = useWatch<Answer>(question?.jobs ?? []);
  const ask: Asking<Answer, Form>["ask"] = (form, jobs, of = farm) => {
    begin(jobs);
    update((own) => ({ ...own, questions: { ...own.questions, [name]: { of, form, jobs } } }));
  };
  return { question, all, asked: all[0] ?? unasked(), ask };
}

/** The farm, judged by what its answer leads with. */
export const inLead = ({ farm, known, lead }: Bench, name = lead): Farm =>
  name === known?.model.measure ? farm : withSetting(farm, "measure", name);

/** Says so if the farm has changed since. */
export function Outdated({ question }: { question?: Question }): JSX.Element | null {
  const { t } = useWords();
  const { farm, update } = useBench();
  if (!question || isSame(question.of, farm)) return null;
  return (
    <p class="note warning outdated">
      {t("This is of the farm as it was before your last changes.")}{" "}
      <button class="link" onClick={() => update((own) => changed(own, question.of))}>
        {t("Go back to that farm")}
      </button>
    </p>
  );
}

/** The warnings that the answer shows already. */
export const knownWarnings = ({ rate }: Bench): string[] => rate.reply?.page?.warnings ?? [];
