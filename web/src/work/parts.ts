/** Names for parts of the library's answers. */

import type { Maps, Model } from "./answers";

export type Box = Model["box"];
export type Heat = Maps["spawns"];
