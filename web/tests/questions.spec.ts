// The tabs that ask something of a farm.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

import { expect } from "@playwright/test";

import { withError } from "../src/parts/numbers";
import {
  answered,
  choose,
  command,
  drop,
  EXAMPLE,
  expectNear,
  expectToFit,
  HIGH_ROOM,
  numbers,
  open,
  opening,
  pick,
  press,
  rateIn,
  ROOM,
  saved,
  savedText,
  setting,
  shownRate,
  tab,
  SOAK,
  test,
  type,
  valueOf,
} from "./lab";

const isAPicture = (path: string) => readFileSync(path).subarray(1, 4).toString() === "PNG";

async function sweepHeights(page, heights: string) {
  const panel = await tab(page, "Sweep");
  await panel.getByLabel("Values").fill(heights);
  await press(panel, "Draw the curve");
  const rows = panel.locator("tbody tr");
  await expect(rows).toHaveText(heights.split(", ").map((y) => new RegExp(`^${y}\\d.*±`)));
  return rows;
}

test("a change is saved as the whole build, with the rate that it promised", async ({ page }) => {
  await opening(page, () => choose(page, EXAMPLE));
  await pick(page, "Precision", "rough and quick");
  await answered(page);
  await type(page, "Lifetime, in ticks", 200);
  const panel = await tab(page, "Improve");
  await press(panel, "What should I change?");
  const row = panel.locator(".changes li", { hasText: "roof" }).first();
  await expect(row).toContainText("gunpowder per hour");
  const changed = await saved(row, "Save schematic");
  const [before, after] = [EXAMPLE, changed].map((path) => {
    const nbt = gunzipSync(readFileSync(path)).toString("latin1");
    return { containers: nbt.split("Items").length - 1, author: /Author..([ -~]+)/s.exec(nbt)[1] };
  });
  expect(before.containers).toBeGreaterThan(0);
  expect(after).toEqual(before);
  const { headline } = command("simulate", changed, "--lifetime", "200");
  expectNear(headline.per_hour, rateIn(await row.locator(".fine").innerText()));
});

test("Apply keeps the list and the name, and a sweep's heights are true after it", async ({
  page,
}) => {
  await open(page, HIGH_ROOM);
  const panel = await tab(page, "Improve");
  await press(panel, "What should I change?");
  const row = panel.locator(".changes li", { hasText: "lower" }).first();
  const promised = rateIn(await row.locator(".fine").innerText());
  await press(row, "Apply");
  await expect(row.getByRole("button")).toContainText(["Applied", "Save schematic"]);
  await expect(page.locator(".answer h1")).toHaveText("high-room");
  expectNear((await numbers(page)).items_per_hour, promised);

  const rows = await sweepHeights(page, "-40, 192");
  const [low, high] = await rows.locator("td.number").allInnerTexts();
  expectNear(rateIn(high), command("simulate", HIGH_ROOM).items_per_hour);
  expect(rateIn(low).mean).toBeGreaterThan(2 * rateIn(high).mean);
  await press(rows.first(), "Use");
  await expect(await setting(page, "Lowest corner Y")).toHaveValue("-40");
  for (const step of [1, 2]) await test.step(`undo ${step}`, () => press(page, "Undo"));
  await expect(await setting(page, "Lowest corner Y")).toHaveValue("192");
});

test("a sweep of the height takes the timers, a new floor and a moved player along", async ({
  page,
}) => {
  await opening(page, () => press(page, "Creeper sketch"));
  await pick(page, "Precision", "rough and quick");
  await type(page, "Floors", 2);
  await type(page, "Lifetime, in ticks", 400);
  await press(await tab(page, "Improve"), "What should I change?");
  await press(
    page.locator(".changes li", { hasText: /^[^a-z]*add (a|\d+) floor/ }).first(),
    "Apply",
  );
  await pick(page, "Lifetime", "simulated");
  const value = async (label: string) => Number(await valueOf(page, label));
  await type(page, "Player X", (await value("Player X")) + 1);
  const [y, feet] = [await value("Lowest corner Y"), await value("Player Y")];
  const now = await shownRate(page);
  await saved(page.locator(".toolbar"), "Save schematic");
  await expect(page.locator(".toolbar")).toContainText("it will not give this rate");

  const rows = await sweepHeights(page, `${y}, ${y + 40}`);
  const [here, higher] = (await rows.locator("td.number").allInnerTexts()).map(rateIn);
  expectNear(here, now);
  expect(higher.mean / here.mean).toBeGreaterThan(0.3);
  expect(higher.mean).toBeLessThan(here.mean);
  const panel = page.getByRole("tabpanel");
  expect(isAPicture(await saved(panel, "Save picture"))).toBe(true);
  expect(await savedText(panel, "Save table")).toContain(`\n${y},${here.mean}`);
  await press(rows.last(), "Use");
  await expect(await setting(page, "Player Y")).toHaveValue(String(feet + 40));
});

test("a sweep gives the command's curve", SOAK, async ({ page }) => {
  await open(page, ROOM);
  const panel = await tab(page, "Sweep");
  await panel.getByRole("combobox").selectOption("Lifetime");
  await panel.getByLabel("Values").fill("0..400:200");
  await press(panel, "Draw the curve");
  const { points } = command(
    "sweep",
    ROOM,
    "--vary",
    "lifetime=0..400:200",
    "--set",
    "measure=items",
  );
  const cells = points.map((point) => withError(point.measure.per_hour));
  await expect(panel.locator("td.number")).toHaveText(cells);
});

test("B is dropped on Compare, gets A's conditions, and is told apart by its height", async ({
  page,
}) => {
  await open(page, HIGH_ROOM);
  await pick(page, "Looting", "3");
  await type(page, "Lifetime, in ticks", 300);
  const panel = await tab(page, "Compare");
  await drop(panel, HIGH_ROOM);
  const same = JSON.parse(await savedText(panel, "Save numbers"));
  expect(same.differences).toEqual([]);
  expect(same.b.items_per_hour).toEqual(same.a.items_per_hour);

  await drop(panel, ROOM);
  await expect(panel).toContainText("A stands at Y 192 and B at Y 0");
  await expect(page.locator(".answer h1")).toHaveText("high-room");
  await press(panel, "Put B at A's height");
  await expect(panel).not.toContainText("A stands at");
  const level = JSON.parse(await savedText(panel, "Save numbers"));
  expect(Math.abs(level.ratio.mean - 1)).toBeLessThan(0.1);
  expect(await savedText(panel, "Save report")).toContain("high-room");
});

test("a count is of what the headline counts, and one of 0 has its own causes", async ({
  page,
}) => {
  await opening(page, () => choose(page, EXAMPLE));
  await type(page, "Lifetime, in ticks", 200);
  const { headline } = await numbers(page);
  const panel = await tab(page, "My count");
  await expect(panel.getByLabel("What")).toHaveValue("gunpowder");
  await expect(panel.getByLabel("What").getByRole("option", { name: "items" })).toHaveCount(1);
  const count = Math.round(headline.per_hour.mean);
  await panel.getByLabel("I counted").fill(String(count));
  await press(panel, "Explain my count");
  await expect(panel).toContainText(
    `Your count fits.You counted ${count.toLocaleString("en")} gunpowder`,
  );
  await panel.getByLabel("I counted").fill("0");
  await press(panel, "Explain my count");
  await expect(panel.locator("table")).toContainText(/light.*Peaceful.*128/is);
  expect(await savedText(panel, "Save the verdict")).not.toContain("ticks");
  await press(await tab(page, "Timing"), "Draw the diagram");
  expect(isAPicture(await saved(page.getByRole("tabpanel"), "Save picture"))).toBe(true);
});

test("a roof keeps to its budget, and can be applied", SOAK, async ({ page }) => {
  await open(page, ROOM);
  await type(page, "Lowest corner Y", 20);
  const panel = await tab(page, "Roof");
  await page.getByLabel("Blocks to spend").fill("120");
  await press(page, "Find the best roof");
  await expect(panel.locator("h3")).toContainText(/best 1\d\d roof blocks/);
  expect(command("inspect", await saved(panel, "Save the roof")).blocks).toBeLessThanOrEqual(120);
  const promised = rateIn(await panel.locator("h3").innerText());
  await press(panel, "Apply");
  expectNear((await numbers(page)).items_per_hour, promised);
});

test("the figures and the mob switch can be explored, on a phone too", SOAK, async ({ page }) => {
  await page.setViewportSize({ width: 380, height: 800 });
  await page.getByRole("link", { name: "How spawning works" }).click();
  await tab(page, "Block light");
  const figure = page.locator("figure img").last();
  const before = await figure.screenshot();
  expect((await figure.boundingBox()).width).toBeGreaterThan(500);
  await expectToFit(page);
  await page.getByLabel("Version").selectOption("1.21");
  await expect.poll(async () => (await figure.screenshot()).equals(before)).toBe(false);
  await tab(page, "Mob switch");
  await expect(page.locator("h3")).toContainText("It leaks");
  await expect(page.getByRole("row", { name: /^AS / })).toContainText(/save/i);
  await page.getByRole("slider").fill("1");
  await expect(page.locator("h3")).toContainText("Perfect");
});
