// Times the WebAssembly against the command on one thread. The two take turns.
//
// Usage: node bench.mjs PROGRAM INPUT...
import { execFileSync } from "node:child_process";
import console from "node:console";
import { readFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import process from "node:process";

import { initSync, Lab } from "./pkg/spawnlab_web.js";

const PAIRS = 3;

const [program, ...inputs] = process.argv.slice(2);
globalThis.host = {
  list: () => undefined,
  read: (file, start, end) => readFileSync(file).subarray(start, end),
  progress: () => undefined,
};
initSync({ module: readFileSync("pkg/spawnlab_web_bg.wasm") });

function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

console.log("| input | the page | the command | ratio |\n|---|--:|--:|--:|");
for (const path of inputs) {
  const pairs = Array.from({ length: PAIRS }, () => [
    seconds(() => Lab.start().ask(JSON.stringify({ question: "simulate", input: { path } }))),
    seconds(() =>
      execFileSync(program, ["simulate", path, "--json", "--threads", "1"], { stdio: "ignore" }),
    ),
  ]);
  const [page, command] = pairs.sort((a, b) => a[0] / a[1] - b[0] / b[1])[PAIRS >> 1];
  console.log(
    `| \`${path}\` | ${page.toFixed(2)} s | ${command.toFixed(2)} s | ${(page / command).toFixed(2)}× |`,
  );
}
