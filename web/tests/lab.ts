import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { expect, type Page, test as plain } from "@playwright/test";

export const EXAMPLE = "../examples/farm.litematic";
export const ROOM = "../examples/room.toml";

/** Every test fails on an error in the console, and on a request to another host. */
export const test = plain.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) =>
        /^(http:\/\/localhost|blob:|data:|file:)/.test(request.url()) || faults.push(request.url()),
    );
    await page.goto("./");
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const choose = (page: Page, files) =>
  page.locator("input[type=file]").first().setInputFiles(files);

export const answered = (page: Page) =>
  expect(page.locator(".answer")).toHaveAttribute("aria-busy", "false");

export async function open(page: Page, files) {
  await choose(page, files);
  await answered(page);
}

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).first().click();

export async function tab(page: Page, name: string) {
  await page.getByRole("tab", { name, exact: true }).click();
  return page.getByRole("tabpanel");
}

export async function saved(page: Page, button: string) {
  const download = page.waitForEvent("download");
  await press(page, button);
  return (await download).path();
}

export async function numbers(page: Page) {
  await answered(page);
  return JSON.parse(readFileSync(await saved(page, "Save numbers"), "utf8"));
}

/** Does something that changes the farm, and gives the numbers that follow. */
export async function after(page: Page, change: () => Promise<unknown>) {
  const before = await page.locator(".answer").innerText();
  await change();
  await expect(page.locator(".answer")).not.toHaveText(before, { useInnerText: true });
  return numbers(page);
}

export function command(...words: string[]) {
  const program = process.env.SPAWNLAB ?? "../target/release/spawnlab";
  return JSON.parse(
    execFileSync(program, [...words, "--json"], { encoding: "utf8", maxBuffer: 2 ** 26 }),
  );
}
