/**
 * Hands jobs to workers. They share no memory, so the site needs no special headers, and the only
 * way to cancel a job is to end its workers.
 *
 * No job waits for another's workers: it gets new ones, and the system shares out the cores.
 */

import wasmUrl from "../../pkg/spawnlab_web_bg.wasm?url";
import { withBlobs } from "../farm/files";
import type { Assignment, FromWorker, Job, News, Seat } from "./messages";
import { refusal } from "./refusal";
import { jspi } from "./worker/jspi";
import LabWorker from "./worker/main?worker&inline";

export const WASM_URL = wasmUrl;

/** A run has no more worlds than this to share out. */
const LARGEST_CREW = 16;
/** Each worker holds a whole copy of the farm. Browsers tell of at least so many gigabytes. */
const WORKERS_TO_A_GIGABYTE = 2;
const GIGABYTES = (navigator as { deviceMemory?: number }).deviceMemory ?? Infinity;
const CORES = Math.ceil(
  Math.min(navigator.hardwareConcurrency || 1, LARGEST_CREW, WORKERS_TO_A_GIGABYTE * GIGABYTES),
);
/** The questions whose sampling a crew shares. */
const OF_A_CREW = ["simulate", "count", "advise", "roof", "compare", "design", "rank", "figures"];
/** The points of a sweep are many, and take a core each in turn. */
const ONE_OF_MANY = "rate";

const program = fetch(wasmUrl)
  .then(async (response) => WebAssembly.compile(await response.arrayBuffer()))
  .catch(() => undefined);

interface Hand {
  worker: Worker;
  /** The input whose setting it has last worked out, and need not again. */
  knows?: string;
}

const idle: Hand[] = [];
const tasks = new Set<Task>();

function newHand(compiled: WebAssembly.Module): Hand {
  const worker = new LabWorker();
  worker.postMessage({ program: compiled });
  return { worker };
}

// These start now, so that the first file need not wait for them.
void program.then((own) => own && idle.push(...Array.from({ length: CORES }, () => newHand(own))));

function seatsFor(size: number): Seat[] {
  const channels = Array.from({ length: size - 1 }, () => new MessageChannel());
  const ports = [channels.map((own) => own.port1), ...channels.map((own) => [own.port2])];
  return ports.map((own, place) => ({ place, size, ports: own }));
}

class Task {
  readonly question: string;
  readonly input: string;
  readonly ended = Promise.withResolvers<undefined>();
  hasStarted = false;
  hasAnswered = false;
  private readonly hands = new Set<Hand>();
  private seatsTaken = 0;

  constructor(
    private readonly job: Job,
    private readonly listen: (news: News) => void,
  ) {
    this.question = job.request.question;
    this.input = JSON.stringify([job.request.input, job.files.at(-1)?.id]);
  }

  async start(size = this.crewSize()): Promise<void> {
    this.hasStarted = true;
    const compiled = await program;
    if (!compiled) {
      this.listen(
        refusal("spawnlab could not be loaded.", "Check the connection, and reload the page."),
      );
      return this.end();
    }
    // The worker that draws a farm has worked out its setting, so it leads the rate too.
    const drawing = [...tasks].find((own) => own.question === "model" && own.input === this.input);
    this.seatsTaken = size;
    const seat = async (own: Seat): Promise<void> => {
      if (own.place === 0 && this.question === "simulate") await drawing?.ended.promise;
      if (tasks.has(this) && this.seatsTaken > 0) this.assign(own, compiled);
    };
    await Promise.all(seatsFor(size).map(seat));
  }

  end(): void {
    this.dismiss();
    tasks.delete(this);
    this.ended.resolve(undefined);
    startWaiting();
  }

  private crewSize(): number {
    if (!jspi || !OF_A_CREW.includes(this.question)) return 1;
    const crews = [...tasks].filter((own) => OF_A_CREW.includes(own.question) && !own.hasAnswered);
    return Math.ceil(CORES / crews.length);
  }

  private dismiss(): void {
    this.seatsTaken = 0;
    this.hands.forEach((hand) => hand.worker.terminate());
    this.hands.clear();
  }

  private assign(seat: Seat, compiled: WebAssembly.Module): void {
    const knowing = idle.findIndex((hand) => hand.knows === this.input);
    const hand = idle.splice(knowing, 1)[0] ?? newHand(compiled);
    if (this.job.request.input) hand.knows = this.input;
    this.hands.add(hand);
    hand.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (!this.hands.has(hand)) return;
      if ("ended" in data) return this.release(hand, data.ended, seat.size);
      if (seat.place > 0) return;
      this.hasAnswered ||= "replies" in data;
      this.listen(data);
    };
    hand.worker.onerror = () => this.release(hand, "crashed", seat.size);
    const assignment: Assignment = {
      request: this.job.request,
      files: withBlobs(this.job.files),
      seat,
      lang: document.documentElement.lang.startsWith("zh") ? "zh" : "en",
    };
    hand.worker.postMessage(assignment, seat.ports);
  }

  private release(hand: Hand, how: "well" | "bloated" | "crashed", crewSize: number): void {
    if (how === "crashed") return this.afterACrash(crewSize);
    this.hands.delete(hand);
    if (how === "well" && idle.length <= CORES) idle.push(hand);
    else hand.worker.terminate();
    if (--this.seatsTaken === 0) this.end();
  }

  /** One worker needs less memory than many. */
  private afterACrash(crewSize: number): void {
    this.dismiss();
    if (crewSize > 1 && !this.hasAnswered) return void this.start(1);
    if (!this.hasAnswered) {
      const fix = "Try a smaller part, or the command line.";
      this.listen(refusal("spawnlab has crashed, perhaps for lack of memory.", fix));
    }
    this.end();
  }
}

function startWaiting(): void {
  const points = [...tasks].filter((task) => task.question === ONE_OF_MANY);
  for (const task of points.slice(0, CORES)) if (!task.hasStarted) void task.start();
}

export interface Running {
  cancel: () => void;
  ended: Promise<undefined>;
}

let warmUp: Task | undefined;
let hasHadWork = false;

/** Runs a job for its own sake, unless the user has brought one. It ends as soon as he does. */
export function runWhileIdle(job: Job): void {
  if (hasHadWork) return;
  warmUp = new Task(job, () => undefined);
  tasks.add(warmUp);
  void warmUp.start();
}

export function run(job: Job, listen: (news: News) => void): Running {
  hasHadWork ||= job.files.length > 0 || job.request.question === "design";
  if (hasHadWork) warmUp?.end();
  const task = new Task(job, listen);
  tasks.add(task);
  if (task.question === ONE_OF_MANY) startWaiting();
  else void task.start();
  return { cancel: () => task.end(), ended: task.ended.promise };
}
