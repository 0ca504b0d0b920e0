/** What the WebAssembly calls: the job's request and files, and the rest of the worker's crew. */

import type { Progress } from "../answers";
import type { Bytes, FromWorker, Seat } from "../messages";
import { Folders } from "./folders";
import { jspi } from "./jspi";

const MILLISECONDS_BETWEEN_NEWS = 80;

export const atHand = {
  request: "",
  folders: new Folders([]),
  seat: { place: 0, size: 1, ports: [] } as Seat,
};

let lastNews = { at: 0, hadARate: false };
let handedIn: Bytes[] = [];

export const tell = (news: FromWorker): void => postMessage(news);

export const request = (): string => atHand.request;

export const list = (folder: string): string[] | undefined => atHand.folders.list(folder);

export const read = (file: string, start: number, end: number): Uint8Array | undefined =>
  atHand.folders.read(file, start, end);

export function progress(json: string): void {
  const isTooSoon = performance.now() - lastNews.at < MILLISECONDS_BETWEEN_NEWS;
  if (atHand.seat.place > 0 || (isTooSoon && lastNews.hadARate)) return;
  const news = JSON.parse(json) as Progress;
  if (isTooSoon && !news.so_far) return;
  lastNews = { at: performance.now(), hadARate: news.so_far !== null };
  tell({ progress: news });
}

export const placeAndSize = (): Uint32Array => Uint32Array.of(atHand.seat.place, atHand.seat.size);

export function handIn(own: Uint8Array): void {
  handedIn = [own.slice()];
}

export const handedInBy = (place: number): Bytes | undefined => handedIn[place];

/** A message can only arrive while the worker waits, and it never waits but for this. */
const nextFrom = <T>(port: MessagePort): Promise<T> =>
  new Promise((resolve) => (port.onmessage = ({ data }: MessageEvent<T>) => resolve(data)));

async function swap(): Promise<void> {
  const { place, ports } = atHand.seat;
  if (place === 0) {
    handedIn.push(...(await Promise.all(ports.map(nextFrom<Bytes>))));
    ports.forEach((port) => port.postMessage(handedIn));
    return;
  }
  for (const port of ports) {
    port.postMessage(handedIn[0]);
    handedIn = await nextFrom<Bytes[]>(port);
  }
}

/** In a browser that cannot suspend WebAssembly, each worker is alone and never calls it. */
export const waitForCrew = jspi ? new jspi.Suspending(swap) : swap;
