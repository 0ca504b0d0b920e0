/**
 * Hands jobs to workers. They share no memory, so the site needs no special headers, and the only
 * way to cancel a job is to end its worker.
 */

import wasmUrl from "../../pkg/spawnlab_web_bg.wasm?url";
import type { FromWorker, Job, News, Reply } from "./messages";
import LabWorker from "./worker?worker&inline";

export const WASM_URL = wasmUrl;

const NOT_LOADED = {
  message: "spawnlab could not be loaded\n  fix: check the connection, and reload the page",
};

/** Undefined if it cannot be fetched. */
const wasm = fetch(wasmUrl)
  .then((response) => (response.ok ? response.arrayBuffer() : undefined))
  .catch(() => undefined);

interface Task {
  job: Job;
  listen: (news: News) => void;
  worker?: Worker;
}

class Pool {
  private readonly waiting: Task[] = [];
  private readonly running = new Set<Task>();
  private readonly idle: Worker[] = [];
  private bytes?: ArrayBuffer;
  private hasFailed = false;

  constructor(private readonly size: number) {
    void wasm.then((bytes) => {
      this.bytes = bytes;
      this.hasFailed = !bytes;
      // One starts now, so that the first file need not wait for it.
      if (bytes) this.idle.push(this.startWorker(bytes));
      this.next();
    });
  }

  /** Gives a function that cancels the job. */
  run<Answer>(job: Job, listen: (news: News<Answer>) => void): () => void {
    const task: Task = { job, listen: listen as Task["listen"] };
    this.waiting.push(task);
    this.next();
    return () => {
      if (this.waiting.includes(task)) this.waiting.splice(this.waiting.indexOf(task), 1);
      if (this.running.has(task)) this.end(task, false);
    };
  }

  /** It fails with the library's message. */
  ask<Answer>(job: Job): Promise<Reply<Answer>> {
    return new Promise((resolve, reject) => {
      this.run<Answer>(job, (news) => {
        if ("reply" in news) resolve(news.reply);
        if ("failure" in news) reject(new Error(news.failure.message));
      });
    });
  }

  private startWorker(bytes: ArrayBuffer): Worker {
    const worker = new LabWorker();
    worker.postMessage({ wasm: bytes });
    return worker;
  }

  private next(): void {
    if (this.hasFailed)
      for (const task of this.waiting.splice(0)) task.listen({ failure: NOT_LOADED });
    while (this.bytes && this.running.size < this.size) {
      const task = this.waiting.shift();
      if (!task) return;
      this.running.add(task);
      task.worker = this.idle.pop() ?? this.startWorker(this.bytes);
      task.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("ended" in data) this.end(task, data.ended === "well");
        else if (this.running.has(task)) task.listen(data);
      };
      task.worker.postMessage(task.job);
    }
  }

  private end(task: Task, keepsWorker: boolean): void {
    if (!this.running.delete(task) || !task.worker) return;
    if (keepsWorker) this.idle.push(task.worker);
    else task.worker.terminate();
    this.next();
  }
}

/** For whatever samples. A sweep fills it. */
export const samplers = new Pool(Math.max(2, navigator.hardwareConcurrency));
/** For the model and the questions about it, which its worker can answer without a new set-up. */
export const modeller = new Pool(1);
