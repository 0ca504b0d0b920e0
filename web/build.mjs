// Builds the site into dist/, and the same as one file, dist/spawnlab.html.
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";

import { build } from "vite";

const target = resolve(process.env.CARGO_TARGET_DIR ?? "../target", "web");
const cargo = (words, env) =>
  execFileSync("cargo", [...words, "--locked", "--target-dir", target], {
    stdio: "inherit",
    env: { ...process.env, ...env },
  });

if (!process.argv.includes("--keep-wasm")) {
  const wasm = "wasm32-unknown-unknown";
  const profile = process.argv.includes("--quick") ? "web-quick" : "web";
  cargo(["build", "--package", "spawnlab-web", "--profile", profile, "--target", wasm], {
    RUSTFLAGS: "-C target-feature=+simd128",
  });
  cargo(["build", "--package", "spawnlab-bind", "--profile", "tool"]);
  execFileSync(`${target}/tool/spawnlab-bind`, [
    `${target}/${wasm}/${profile}/spawnlab_web.wasm`,
    "pkg",
  ]);
}
await build({ logLevel: "warn" });
await build({ logLevel: "warn", mode: "single" });
copyFileSync("dist/single/index.html", "dist/spawnlab.html");
rmSync("dist/single", { recursive: true });
