/** A farm with its history, and with all that was asked and typed about it. */

import type { Cell } from "../work/answers";
import type { Job } from "../work/messages";
import { type Farm, isSame } from "./farm";
import { type Dropped, newId } from "./files";

/** So many changes can be undone. */
const MOST_STEPS = 200;

/** What a tab has last asked. Its answer stays, even when the farm has changed since. */
export interface Question<Form = unknown> {
  of: Farm;
  form: Form;
  jobs: Job[];
}

export interface Project {
  id: string;
  /** The farm as it was opened, and after each change. */
  steps: Farm[];
  /** The place among those of the farm as it is now. Later ones can be redone. */
  at: number;
  tab: string;
  questions: Record<string, Question>;
  /** A scene's text that has not been run yet, with the settings and the place that are written in it. */
  draft?: { text: string; path: string; set: Farm["set"]; corner?: Cell };
  /** The same farm without the remembered version, in case it cannot be built in that. */
  fallback?: Farm;
  /** Its last headline, for the list of recent farms. */
  gave?: { mean: number; stderr: number; name: string; called: Record<string, string> };
}

export const projectOf = (farm: Farm, fallback?: Farm): Project => ({
  id: newId(),
  steps: [farm],
  at: 0,
  tab: "Settings",
  questions: {},
  fallback,
});

export const farmIn = (project: Project): Farm => project.steps[project.at] as Farm;

export function changed(project: Project, farm: Farm): Project {
  if (isSame(farm, farmIn(project))) return project;
  const steps = [...project.steps.slice(0, project.at + 1), farm];
  // The farm as it was opened is never forgotten.
  if (steps.length > MOST_STEPS) steps.splice(1, 1);
  return { ...project, steps, at: steps.length - 1, fallback: undefined };
}

/** Undoes with -1, and redoes with 1. */
export const stepped = (project: Project, by: number): Project =>
  project.steps[project.at + by] ? { ...project, at: project.at + by } : project;

/** Each file that any of its steps or questions needs. */
export function filesOf({ steps, questions, fallback }: Project): Dropped[] {
  const ofQuestions = Object.values(questions).flatMap(({ of, jobs }) => [of, ...jobs]);
  const lists = new Set([...steps, ...ofQuestions, fallback].map((own) => own?.files ?? []));
  return [...new Map([...lists].flat().map((file) => [file.id, file])).values()];
}
