/** Names for parts of the library's answers. */

import type { Failure as OfLibrary, Maps, Model } from "./answers";

export type Box = Model["box"];
export type Heat = Maps["spawns"];
/** The page's own failures have only a message. */
export type Failure = Pick<OfLibrary, "message"> & Partial<OfLibrary>;
