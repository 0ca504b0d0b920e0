/** What every part of the workbench is given. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { Farm } from "../farm/farm";
import type { Known } from "../farm/places";
import type { Project } from "../farm/project";
import type { Lists } from "../settings/list";
import type { Cell, Model, Simulation } from "../work/answers";
import type { Asked } from "../work/use-ask";

/** Something to show on the model in place of the farm as it is. */
export interface Preview {
  title: string;
  /** The farm that it is a change of. */
  of: Farm;
  farm?: Farm;
  added?: Cell[];
}

export interface Bench {
  project: Project;
  farm: Farm;
  known?: Known;
  lists: Lists;
  built: Asked<Model>;
  rate: Asked<Simulation>;
  /** The mob or item that the answer leads with. Every tab counts the same. */
  lead: string;
  /** The cell whose answer is shown. */
  picked?: Cell;
  /** The setting that a sentence has sent the user to. It is another object each time. */
  sought?: { key: string };
  isSeen: boolean;
  /** One step, which can be undone. */
  change: (edit: (farm: Farm) => Farm) => void;
  update: (edit: (project: Project) => Project) => void;
  point: (cell: Cell | undefined) => void;
  preview: (preview: Preview | undefined) => void;
}

export const BenchInUse = createContext<Bench>(undefined as never);

export const useBench = (): Bench => useContext(BenchInUse);
