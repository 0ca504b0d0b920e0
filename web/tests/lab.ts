/** What a player does on the page, and the command that the page's numbers are held to. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";

import { expect, type Locator, type Page, test as plain } from "@playwright/test";
import { zipSync } from "fflate";

import { withError } from "../src/parts/numbers";

export const EXAMPLE = "../examples/farm.litematic";
export const ROOM = "../examples/room.toml";
export const HIGH_ROOM = "../tests/cases/high-room.toml";
export const FLUSH = "../examples/flush.toml";

/** Marks a test that CI has no time for on every change. `npm test` and the step `release` run it. */
export const SOAK = { tag: "@soak" };

/** Keeps the name of each question that goes to a worker, through a reload too. */
function listJobs() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ports) {
    if (message.files?.length && message.seat.place === 0)
      sessionStorage.jobs = `${sessionStorage.jobs ?? ""} ${message.request.question}`;
    post.call(this, message, ports);
  };
}

export const jobs = (page: Page): Promise<string> => page.evaluate(() => sessionStorage.jobs);

/** For what the screen does not show as text. Gives a function for the last reply to a question. */
export async function overhear(page: Page) {
  await page.addInitScript(() => {
    const replies = {};
    Object.assign(window, { replies });
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ports) {
      const hear = ({ data }) => {
        if (data.replies) replies[message.request.question] = data.replies.en;
        if (data.ended) this.removeEventListener("message", hear);
      };
      if (message.request) this.addEventListener("message", hear);
      post.call(this, message, ports);
    };
    indexedDB.deleteDatabase("spawnlab answers");
  });
  await page.reload();
  return (question: string) =>
    page.evaluate<{ answer; extras }>(`({ ...replies.${question}, files: undefined })`);
}

/** Every test fails on an error in the console, and on a request to another host. */
export const test = plain.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(`${error.stack}`));
    page.on(
      "request",
      (request) =>
        /^(http:\/\/localhost|blob:|data:|file:)/.test(request.url()) || faults.push(request.url()),
    );
    await page.addInitScript(listJobs);
    await page.goto("./");
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** The path of a player's file. The test is skipped without them. */
export function playersFile(path: string) {
  test.skip(!process.env.SPAWNLAB_FILES, "SPAWNLAB_FILES names no folder of players' files");
  return `${process.env.SPAWNLAB_FILES}/${path}`;
}

export const file = (name: string, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

export function zipOf(folder: string) {
  const all = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = all.filter((own) => own.isFile()).map((own) => join(own.parentPath, own.name));
  const entries = paths.map((path) => [relative(`${folder}/..`, path), readFileSync(path)]);
  return file(`${basename(folder)}.zip`, zipSync(Object.fromEntries(entries), { level: 0 }));
}

export const choose = (page: Page, files) =>
  page.locator("input[type=file]").first().setInputFiles(files);

export async function drop(target: Locator, path: string) {
  const dataTransfer = await target.page().evaluateHandle(
    ({ bytes, name }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    { bytes: [...readFileSync(path)], name: basename(path) },
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** Drags over a tenth of a save's map, beside its middle. */
export async function markAFarm(page: Page) {
  const { x, y, width, height } = await page.locator(".sheet svg").boundingBox();
  await page.mouse.move(x + 0.4 * width, y + 0.4 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.5 * width, y + 0.5 * height);
  await page.mouse.up();
}

export const answered = (page: Page) =>
  expect(page.locator(".answer[aria-busy=false]")).toBeVisible();

/** Its heat maps have come too. */
export const mapped = (page: Page) => expect(page.locator(".model[aria-busy=false]")).toBeVisible();

/** Does something that opens a farm, and waits until that is on the bench. */
export async function opening(page: Page, action: () => Promise<unknown>) {
  const before = page.url();
  await action();
  await page.waitForURL((url) => url.hash.startsWith("#my=") && url.href !== before);
  await expect(page.locator(".answer")).toBeVisible();
}

export async function open(page: Page, files) {
  await opening(page, () => choose(page, files));
  await answered(page);
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).first();

export const press = (within: Page | Locator, name: string) => button(within, name).click();

export async function tab(page: Page, name: string) {
  await page.getByRole("tab", { name, exact: true }).click();
  return page.getByRole("tabpanel");
}

/** A control of Settings, which is unfolded for it. */
export async function setting(page: Page, label: string) {
  const panel = await tab(page, "Settings");
  await panel.locator("details").evaluate((fold) => fold.setAttribute("open", ""));
  return panel.getByLabel(label, { exact: true });
}

export const valueOf = async (page: Page, label: string) =>
  (await setting(page, label)).inputValue();

export async function type(page: Page, label: string, value: string | number) {
  const field = await setting(page, label);
  await field.fill(String(value));
  await field.press("Enter");
}

export const pick = async (page: Page, label: string, value: string) =>
  (await setting(page, label)).selectOption(value);

/** Gives the path of the download, which has the name that the page gave it. */
export async function saved(within: Page | Locator, name: string) {
  const page = "page" in within ? within.page() : within;
  const [download] = await Promise.all([page.waitForEvent("download"), press(within, name)]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export const savedText = async (within: Page | Locator, name: string) =>
  readFileSync(await saved(within, name), "utf8");

export async function numbers(page: Page) {
  await answered(page);
  return JSON.parse(await savedText(await tab(page, "Details"), "Save numbers"));
}

export function rateIn(text: string) {
  const [, mean, stderr] = /([\d,.]+) ± ([\d,.]+)/.exec(text) ?? [];
  return { mean: Number(mean.replaceAll(",", "")), stderr: Number(stderr.replaceAll(",", "")) };
}

export const mainFigure = (page: Page) => page.locator(".figure.main > div").first();

export async function shownRate(page: Page) {
  await answered(page);
  return rateIn(await mainFigure(page).innerText());
}

export function command(...words: string[]) {
  const program = process.env.SPAWNLAB ?? "../target/release/spawnlab";
  return JSON.parse(
    execFileSync(program, [...words, "--json"], {
      encoding: "utf8",
      maxBuffer: 2 ** 26,
      stdio: "pipe",
    }),
  );
}

const SAME_KEYS = ["spawns", "ticks", "spawns_per_hour", "drops", "xp_per_hour", "farm_for"];

export function expectSame(ours, theirs) {
  for (const key of SAME_KEYS) expect(ours[key], key).toEqual(theirs[key]);
}

/** For two runs that share no random numbers. */
export function expectNear(a, b) {
  expect(a.mean).toBeGreaterThan(0);
  expect(Math.abs(a.mean - b.mean), `${withError(a)} and ${withError(b)}`).toBeLessThan(
    4 * Math.hypot(a.stderr, b.stderr),
  );
}

export const expectToFit = async (page: Page) =>
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
