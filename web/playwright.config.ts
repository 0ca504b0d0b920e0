import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

const ADDRESS = "http://localhost:4179/any/base/";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

export default defineConfig({
  testDir: "tests",
  timeout: 180_000,
  expect: { timeout: 90_000 },
  workers: 1,
  reporter: "list",
  use: {
    baseURL: ADDRESS,
    viewport: { width: 1360, height: 900 },
    actionTimeout: 60_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
      args: ["--enable-unsafe-swiftshader"],
    },
  },
  webServer: {
    command: "npm --prefix web run serve -- --port 4179 --base /any/base/",
    cwd: "..",
    url: ADDRESS,
  },
});
