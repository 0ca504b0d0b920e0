/** What the page and its workers tell each other. */

import type { Meshes } from "../viewer/mesh";
import type { Extras, Page, Progress } from "./answers";
import type { Failure } from "./parts";

/** One of the user's files. It never leaves the browser. */
export interface Dropped {
  path: string;
  blob: Blob;
  /** Tells it from an earlier file of the same path. */
  id: number;
}

export interface Job {
  /** A question of the library's, or `entries` for the paths in the files. */
  request: { question: string; lang?: string } & Record<string, unknown>;
  files: Dropped[];
  /** Whether to go on, and paint the answer's pictures. */
  paints?: boolean;
}

export interface Reply<Answer> {
  answer: Answer;
  page: Page | null;
  extras: Partial<Extras>;
  files: Record<string, Uint8Array<ArrayBuffer>>;
  /** The answer's mobs and items by their ids, where the language is not English. */
  names: Record<string, string>;
  meshes?: Meshes;
}

export interface Painted {
  pictures: Uint8Array<ArrayBuffer>[];
  report: string;
}

export type News<Answer = unknown> =
  { progress: Progress } | { reply: Reply<Answer> } | { painted: Painted } | { failure: Failure };

export type ToWorker = { wasm: ArrayBuffer } | Job;

/** A worker that has crashed is of no further use. */
export type FromWorker = News | { ended: "well" | "crashed" };
