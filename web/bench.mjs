// Times the built page in Chromium against the command on one thread. The two take turns.
//
// Usage: node bench.mjs PROGRAM INPUT...
import { execFileSync } from "node:child_process";
import console from "node:console";
import { basename } from "node:path";
import { performance } from "node:perf_hooks";
import process from "node:process";

import { chromium } from "@playwright/test";
import { preview } from "vite";

const PAIRS = 3;
/** A user takes longer than this to find his file, and the page loads meanwhile. */
const MILLISECONDS_TO_LOAD = 2500;

const [program, ...inputs] = process.argv.slice(2);
const server = await preview({ logLevel: "warn" });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  // With no graphics card, the model would be drawn by the cores that are being timed.
  args: ["--disable-3d-apis"],
});

const secondsSince = (start) => (performance.now() - start) / 1000;

/** From the drop to the first number, and to the whole answer, on a first visit. */
async function onThePage(path) {
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  await page.waitForTimeout(MILLISECONDS_TO_LOAD);
  const start = performance.now();
  const until = async (selector) => {
    await page.waitForFunction(`document.querySelector('${selector}')`, null, {
      polling: 25,
      timeout: 120_000,
    });
    return secondsSince(start);
  };
  await page.locator("input[type=file]").first().setInputFiles(path);
  const done = ".answer[aria-busy=false]";
  const times = [await until(`.figure.main .error, ${done}`), await until(done)];
  await page.close();
  return times;
}

function byTheCommand(path) {
  const start = performance.now();
  execFileSync(program, ["simulate", path, "--json", "--threads", "1"], { stdio: "ignore" });
  return secondsSince(start);
}

console.log(
  "| input | first number | the page | the command | times as long |\n|---|--:|--:|--:|--:|",
);
for (const path of inputs) {
  const runs = [];
  while (runs.length < PAIRS) runs.push([...(await onThePage(path)), byTheCommand(path)]);
  const times = runs.sort((a, b) => a[1] / a[2] - b[1] / b[2])[PAIRS >> 1];
  const cells = [
    `\`${basename(path)}\``,
    ...times.map((own) => `${own.toFixed(1)} s`),
    (times[1] / times[2]).toFixed(2),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
await browser.close();
await server.close();
