/** What the page and its workers tell each other. */

import type { Dropped } from "../farm/files";
import type { Meshes } from "../viewer/mesh";
import type { InBoth, Lang, Names } from "../words/words";
import type { Extras, Failure, Page, Progress } from "./answers";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Job {
  /** A question of the library's, or `entries` for what is in the files. */
  request: { question: string } & Record<string, unknown>;
  files: Dropped[];
}

/** The answer to `entries`. Its files are the scenes and schematics among them, out of any zip. */
export type Entries = string[];

export interface Reply<Answer> {
  answer: Answer;
  page: Page | null;
  extras: Partial<Extras>;
  files: Record<string, Bytes>;
  names: Names;
  meshes?: Meshes;
}

export interface Painted {
  pictures: Blob[];
  report: Blob;
}

/** An answer comes in both languages at once, so that a change of language works nothing out. */
export type News<Answer = unknown> =
  | { progress: Progress }
  /** A rate comes early, and then again with its maps. */
  | { replies: InBoth<Reply<Answer>>; isEarly: boolean }
  | { painted: Partial<InBoth<Painted>> }
  | { failure: InBoth<Failure> };

/** A worker's place among those that share one job. The first gives the answer. */
export interface Seat {
  place: number;
  size: number;
  /** The first has one to each of the others, and each of those has one to the first. */
  ports: MessagePort[];
}

export interface Assignment {
  request: Job["request"];
  files: (Dropped & { blob: Blob })[];
  seat: Seat;
  /** Its pictures are painted first in this one. */
  lang: Lang;
}

export type ToWorker = { program: WebAssembly.Module } | Assignment;

/** A worker that has crashed is of no further use, and one that is bloated never gives memory back. */
export type FromWorker = News | { ended: "well" | "bloated" | "crashed" };
