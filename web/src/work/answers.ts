/** The parts of the library's JSON that the page reads. */

export type Cell = [number, number, number];
export type Box = [number, number, number, number, number, number];

export interface Estimate {
  mean: number;
  stderr: number;
}

export interface Measured {
  name: string;
  per_hour: Estimate;
}

export interface Assumption {
  key: string;
  value: string;
  reason: string;
}

export interface Table {
  title: string;
  /** One that starts with `>` holds numbers. */
  columns: string[];
  rows: string[][];
}

export interface Page {
  headline: string;
  lines: string[];
  hints: string[];
  tables: Table[];
  pictures: { name: string; title: string }[];
  basis: string[];
  warnings: string[];
}

export interface Progress {
  done: number;
  total: number;
  so_far: Estimate | null;
  measure_so_far: Estimate | null;
  items_so_far: Estimate | null;
  xp_so_far: Estimate | null;
}

export interface Simulation {
  spawns_per_hour: Estimate;
  inside: { spawns_per_hour: Estimate } | null;
  measure: Measured;
  items_per_hour: Estimate;
  xp_per_hour: Estimate;
  drops: Record<string, Estimate>;
  prize: string | null;
  farm_for: string | null;
  reason: string | null;
  rests_on_assumed_lifetime: boolean;
  ceiling: { spawns_per_hour: Estimate } | null;
}

export type Heat = [Cell, Estimate][];
export type Maps = Record<"spawns" | "stays" | "deaths", Heat>;

export interface Shape {
  block: string;
  boxes: Box[];
  fluid: "water" | "lava" | null;
  fluid_height: number;
}

export interface Model {
  box: Box;
  palette: Shape[];
  players: Cell[];
  called: string | null;
  measure: string;
  game: string;
  assumptions: Assumption[];
}

export interface Frame {
  mobs: { mob: string; at: Cell; size: [number, number]; is_dying: boolean }[];
  water: [Cell, number][];
}

export interface Change {
  what: string;
  blocks: number;
  per_hour: Estimate;
  gain: Estimate;
  scene: string;
}

export interface Advice {
  now: Estimate;
  changes: Change[];
}

export interface Failure {
  message: string;
  source?: string | null;
  line?: number | null;
}
