/** Each question is asked once, however many parts of the page want its answer, and whenever. */

import { type InBoth, LANGS, learn } from "../words/words";
import type { Failure, Progress } from "./answers";
import { keepAnswer, type Kept, recallAnswer } from "./cache";
import type { Job, News, Reply } from "./messages";
import { run, type Running } from "./pool";
import { Refusal } from "./refusal";

/** So many answers that nobody watches stay in memory. The rest are in the cache. */
const MOST_UNWATCHED = 16;

export interface Heard extends Partial<Kept> {
  progress?: Progress;
  failure?: InBoth<Failure>;
  /** Its maps are yet to come. */
  isEarly?: boolean;
  /** It was cancelled, or a reload cut it short. */
  isStopped?: boolean;
}

/** The one that was last wanted comes last. */
const asks = new Map<string, Ask>();
const idsOf = new WeakMap<Job["files"], string>();

export function keyOf({ request, files }: Job): string {
  if (!idsOf.has(files)) idsOf.set(files, files.map((file) => file.id).join());
  return JSON.stringify(request) + idsOf.get(files);
}

export class Ask {
  heard: Heard = {};
  private readonly watchers = new Set<() => void>();
  private running?: Running;
  private isWanted = false;
  private isRecalling = false;

  constructor(
    private readonly job: Job,
    private readonly key: string,
  ) {}

  get isWatched(): boolean {
    return this.watchers.size > 0;
  }

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** Gives a function that ends the watch. Work that nobody watches any more is stopped. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    void this.recall();
    return () => {
      this.watchers.delete(watcher);
      // Another part of the page may be just about to take over.
      setTimeout(() => this.isWatched || this.letGo());
    };
  }

  /** Has it worked out, unless it is known. */
  want(): void {
    this.isWanted = true;
    if (this.heard.isStopped || this.heard.failure)
      this.hear({ isStopped: false, failure: undefined });
    void this.recall();
  }

  start(): void {
    if (this.running) return;
    const running = run(this.job, (news) => this.take(news));
    this.running = running;
    this.hear({ isStopped: false, failure: undefined, progress: undefined });
    void running.ended.then(() => {
      if (this.running === running) this.running = undefined;
      this.hear({});
    });
  }

  cancel(): void {
    this.isWanted = false;
    this.running?.cancel();
    this.running = undefined;
    this.hear({ isStopped: !this.heard.replies });
  }

  private letGo(): void {
    this.cancel();
    const unwatched = [...asks].filter(([, ask]) => !ask.isWatched && !ask.isWanted);
    unwatched.slice(0, -MOST_UNWATCHED).forEach(([key]) => asks.delete(key));
  }

  private async recall(): Promise<void> {
    const { replies, isEarly, failure, isStopped } = this.heard;
    if ((replies && !isEarly) || failure || isStopped || this.running || this.isRecalling) return;
    this.isRecalling = true;
    const kept = await recallAnswer(this.key);
    this.isRecalling = false;
    if (kept) this.hear({ ...kept, isEarly: false });
    else if (this.isWanted) this.start();
    else this.hear({ isStopped: !replies });
  }

  private take(news: News): void {
    if ("painted" in news) this.hear({ painted: { ...this.heard.painted, ...news.painted } });
    else this.hear("failure" in news ? { failure: news.failure } : news);
    const { replies, isEarly, painted } = this.heard;
    if (replies && !isEarly && !("progress" in news))
      void keepAnswer(this.key, this.job.request.question, { replies, painted });
  }

  private hear(news: Heard): void {
    for (const lang of LANGS) if (news.replies) learn(lang, news.replies[lang].names);
    this.heard = { ...this.heard, ...news };
    this.watchers.forEach((watcher) => watcher());
  }
}

export function askOf(job: Job, key = keyOf(job)): Ask {
  const ask = asks.get(key) ?? new Ask(job, key);
  asks.delete(key);
  asks.set(key, ask);
  return ask;
}

/** For what is needed once, and has no words. It fails with a `Refusal`. */
export function replyTo<Answer>(job: Job): Promise<Reply<Answer>> {
  const ask = askOf(job);
  return new Promise((resolve, reject) => {
    const look = (): void => {
      const { replies, failure } = ask.heard;
      if (replies) resolve(replies.en as Reply<Answer>);
      if (failure) reject(new Refusal(failure));
      if (replies || failure) stop();
    };
    ask.want();
    const stop = ask.watch(look);
    look();
  });
}
