/** A worker. It runs the library, one job at a time. */

import { forget_files, initSync, type Told, told } from "../../../pkg/spawnlab_web";
import { FARM_FILE, isOfASave, SCENE_FILE } from "../../farm/kinds";
import { type InBoth, inBoth } from "../../words/words";
import type { Failure } from "../answers";
import type { Assignment, Bytes, Entries, Reply, ToWorker } from "../messages";
import { Refusal } from "../refusal";
import { Folders } from "./folders";
import { atHand, tell } from "./host";
import { jspi } from "./jspi";
import { tellAnswer } from "./telling";

const MOST_MEMORY_KEPT = 512 * 2 ** 20;
const LARGEST_FARM_FILE = 256 * 2 ** 20;

let wasm: ReturnType<typeof initSync>;
let openIds = "";

function entries(): Reply<Entries> {
  const paths = atHand.folders.paths();
  // A save may hold thousands of structure files, and none is its farm.
  const wanted = paths.some(isOfASave) ? SCENE_FILE : FARM_FILE;
  const read = (path: string): [string, Bytes] => [
    path,
    (atHand.folders.read(path, 0, LARGEST_FARM_FILE)?.slice() ?? new Uint8Array()) as Bytes,
  ];
  const files = Object.fromEntries(paths.filter((path) => wanted.test(path)).map(read));
  return { answer: paths, files, page: null, extras: {}, names: {} };
}

async function answer({ request, files, seat, lang }: Assignment): Promise<void> {
  const ids = files.map((file) => file.id).join();
  if (ids !== openIds) {
    atHand.folders = new Folders(files);
    openIds = ids;
    forget_files();
  }
  if (request.question === "entries") {
    const reply = entries();
    return tell({ replies: inBoth(() => reply), isEarly: false });
  }
  const hasMaps = request.question === "simulate";
  Object.assign(atHand, { request: JSON.stringify({ ...request, maps_later: hasMaps }), seat });
  const step = async (work: () => void, isEarly: boolean): Promise<Told> => {
    await (jspi && seat.size > 1 ? jspi.promising(work) : work)();
    const english = told();
    if (seat.place === 0) tellAnswer(request.question, english, lang, isEarly);
    return english;
  };
  try {
    if (hasMaps) (await step(wasm.work, true)).hand_back();
    (await step(hasMaps ? wasm.work_on_maps : wasm.work, false)).free();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    throw new Refusal(JSON.parse(thrown) as InBoth<Failure>);
  }
}

onmessage = async ({ data }: MessageEvent<ToWorker>): Promise<void> => {
  if ("program" in data) {
    wasm = initSync({ module: data.program });
    return;
  }
  try {
    await answer(data);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) return tell({ ended: "crashed" });
    tell({ failure: thrown.failure });
  }
  tell({ ended: wasm.memory.buffer.byteLength > MOST_MEMORY_KEPT ? "bloated" : "well" });
};
