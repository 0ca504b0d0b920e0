/** Runs the library, one job at a time. */

import { initSync, Lab, name_in } from "../../pkg/spawnlab_web";
import { buildMeshes } from "../viewer/mesh";
import type { Model, Progress } from "./answers";
import type { Failure } from "./parts";
import type { FromWorker, Job, Reply, ToWorker } from "./messages";
import { Folders } from "./folders";

const MILLISECONDS_BETWEEN_NEWS = 80;
/** The keys of an answer whose values are the ids of mobs or items. */
const NAMING = ["measure", "name"];

let lab: Lab | undefined;
let folders = new Folders([]);
let openIds = "";
let lastNews = 0;

const tell = (news: FromWorker): void => postMessage(news);

Object.assign(globalThis, {
  host: {
    list: (folder: string) => folders.list(folder),
    read: (file: string, start: number, end: number) => folders.read(file, start, end),
    progress(json: string): void {
      if (performance.now() - lastNews < MILLISECONDS_BETWEEN_NEWS) return;
      lastNews = performance.now();
      tell({ progress: JSON.parse(json) as Progress });
    },
  },
});

function namesIn(answer: unknown, lang: string): Record<string, string> {
  const names: Record<string, string> = {};
  JSON.stringify(answer, (key, value: unknown) => {
    const ids = key === "drops" && value ? Object.keys(value) : NAMING.includes(key) ? [value] : [];
    for (const id of ids) if (typeof id === "string") names[id] = name_in(id, lang);
    return value;
  });
  return names;
}

function answer(lab: Lab, { request, files, paints }: Job): void {
  const ids = files.map((file) => file.id).join();
  if (ids !== openIds) {
    folders = new Folders(files);
    openIds = ids;
    lab.forget_drawn();
  }
  if (request.question === "entries") {
    return tell({
      reply: { answer: folders.paths(), page: null, extras: {}, files: {}, names: {} },
    });
  }
  const reply = JSON.parse(lab.ask(JSON.stringify(request))) as Reply<unknown>;
  const taken = lab.file_names().map((name, place) => [name, lab.take_file(place)]);
  reply.files = Object.fromEntries(taken) as typeof reply.files;
  reply.names = request.lang === "zh" ? namesIn(reply.answer, request.lang) : {};
  if (request.question === "model" && reply.files.cells) {
    reply.meshes = buildMeshes({
      model: reply.answer as Model,
      cells: new Uint16Array(reply.files.cells.buffer),
    });
  }
  tell({ reply });
  if (paints && reply.page) {
    const report = lab.paint("spawnlab simulate scene.toml --seed 1");
    const pictures = reply.page.pictures.map((_, place) => lab.picture(place));
    tell({ painted: { pictures: pictures as Uint8Array<ArrayBuffer>[], report } });
  }
}

function failureOf(thrown: unknown): Failure {
  if (typeof thrown === "string") return JSON.parse(thrown) as Failure;
  if (thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError) {
    return {
      message:
        "spawnlab has crashed, perhaps for lack of memory\n  fix: try a smaller part, or the command line",
    };
  }
  return { message: thrown instanceof Error ? thrown.message : String(thrown) };
}

onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  try {
    if ("wasm" in data) {
      initSync({ module: data.wasm });
      lab = Lab.start();
      return;
    }
    if (!lab) throw new Error("this browser cannot run spawnlab's WebAssembly\n  fix: update it");
    answer(lab, data);
    tell({ ended: "well" });
  } catch (thrown) {
    if ("wasm" in data) return;
    tell({ failure: failureOf(thrown) });
    tell({ ended: typeof thrown === "string" ? "well" : "crashed" });
  }
};
