import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig, type PlaywrightTestConfig } from "@playwright/test";

const ADDRESS = "http://localhost:4179/any/base/";

function onPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

const IN_3D = /main-path|model|screens/;

const chromium = (flag: string): PlaywrightTestConfig["use"] => ({
  permissions: ["clipboard-write"],
  launchOptions: { executablePath: process.env.CHROMIUM ?? onPath("chromium"), args: [flag] },
});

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
  },
  projects: [
    // With no graphics card, drawing in 3D takes the cores from the answers. So few tests do.
    { name: "chromium", testIgnore: IN_3D, use: chromium("--disable-3d-apis") },
    { name: "chromium in 3D", testMatch: IN_3D, use: chromium("--enable-unsafe-swiftshader") },
    {
      name: "firefox",
      testMatch: "main-path.spec.ts",
      use: {
        browserName: "firefox",
        // The stock browser, through WebDriver BiDi, and not Playwright's own build of it. From
        // 1.65 on, Playwright sends it a command that Firefox 153 does not know.
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX ?? onPath("firefox-esr") },
      },
    },
  ],
  webServer: {
    command: "npm --prefix web run serve -- --port 4179 --base /any/base/",
    cwd: "..",
    url: ADDRESS,
  },
});
