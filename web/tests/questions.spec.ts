import { expect } from "@playwright/test";

import { withError } from "../src/parts/numbers";
import { answered, choose, command, EXAMPLE, open, press, ROOM, saved, tab, test } from "./lab";

/** Does something, which must change what the model shows. */
async function expectRedrawn(page, change) {
  const canvas = page.locator(".stage canvas");
  const before = await canvas.screenshot();
  await change();
  await expect.poll(async () => (await canvas.screenshot()).equals(before)).toBe(false);
}

test("the model turns, is cut, takes heat, explains a cell and plays its mobs", async ({
  page,
}) => {
  await open(page, "../examples/flush.toml");
  const canvas = page.getByRole("img", { name: "The farm in 3D" });
  for (const mode of ["Linger", "Die", "Blocks"]) await expectRedrawn(page, () => tab(page, mode));
  await expectRedrawn(page, () => canvas.press("ArrowLeft"));
  await expectRedrawn(page, () => page.getByLabel("Ranges").uncheck());
  await expectRedrawn(page, () => page.getByRole("slider").press("PageDown"));
  // The middle of the view is the open air of the drop, so it clicks upwards until it meets a floor.
  const { width, height } = await canvas.boundingBox();
  let y = height / 2;
  await expect(async () => {
    await canvas.click({ position: { x: width / 2, y: (y -= 15) } });
    await expect(page.locator(".cell h3")).toContainText(/spawn at|pass at/, { timeout: 2000 });
  }).toPass({ timeout: 60_000, intervals: [0] });
  await tab(page, "Watch");
  await expect(page.locator(".legend output")).toContainText(/[1-9]\d* mobs/);
  await expectRedrawn(page, () => undefined);
});

test("without WebGL there is a flat map", async ({ page }) => {
  await page.addInitScript(() => {
    const own = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? own.call(this, kind, ...rest) : null;
    };
  });
  await page.reload();
  await open(page, ROOM);
  await page.getByRole("img", { name: "The farm from above" }).click();
  await expect(page.locator(".cell h3")).toContainText("These can spawn at");
  await expectRedrawn(page, () => tab(page, "Blocks"));
});

test("a change is shown on the model, saved as a schematic, and applied", async ({ page }) => {
  const input = "../tests/cases/high-room.toml";
  await open(page, input);
  const panel = await tab(page, "Improve");
  await press(page, "What should I change?");
  const [best] = command("advise", input).changes;
  await expect(panel.locator(".what").first()).toHaveText(best.what);
  await expectRedrawn(page, () => press(page, "Show"));
  expect(command("inspect", await saved(page, "Save schematic")).blocks).toBeGreaterThan(500);
  await press(page, "Apply");
  await expect(page.locator(".answer h1")).toHaveText("scene");
});

test("a roof, a count, a comparison and a sweep", async ({ page }) => {
  await open(page, ROOM);
  let panel = await tab(page, "Roof");
  await page.getByLabel("Blocks to spend").fill("120");
  await press(page, "Find the best roof");
  await expect(panel.locator("h3")).toContainText(/best 1\d\d roof blocks/);
  await expectRedrawn(page, () => press(page, "Show"));
  expect(command("inspect", await saved(page, "Save schematic")).blocks).toBeLessThanOrEqual(120);

  panel = await tab(page, "My count");
  await page.getByLabel("I counted").fill("900");
  await press(page, "Explain my count");
  await expect(panel).toContainText("does not fit");
  await expect(panel.locator(".causes")).toContainText("F3");

  panel = await tab(page, "Compare");
  await panel.locator("input[type=file]").setInputFiles("../examples/tower.toml");
  await expect(panel.locator("h3")).toContainText(/B (beats A|gives .* less)/);

  panel = await tab(page, "Sweep");
  await panel.getByRole("combobox").selectOption("Lifetime");
  await panel.getByLabel("Values").fill("0..400:200");
  await press(page, "Draw the curve");
  const { points } = command("sweep", ROOM, "--vary", "lifetime=0..400:200");
  const cells = points.map((point) => withError(point.measure.per_hour));
  await expect(panel.locator("td.number")).toHaveText(cells);
  await expect(panel.locator(".curve canvas")).toBeVisible();
  await panel.getByRole("combobox").selectOption("Looting");
  await press(page, "Draw the curve");
  await expect(panel.locator("th.number")).toHaveText("items per hour");
});

test("the figures and the mob switch can be explored", async ({ page }) => {
  await press(page, "How spawning works");
  for (const topic of ["Step", "Density", "Sky light", "Block light"]) {
    await tab(page, topic);
    await expect(page.locator("figure img").first()).toBeVisible();
  }
  const before = await page.locator("figure img").last().screenshot();
  await page.getByLabel("Version").selectOption("1.21");
  await expect
    .poll(async () => (await page.locator("figure img").last().screenshot()).equals(before))
    .toBe(false);
  await tab(page, "Mob switch");
  await expect(page.locator("h3")).toContainText("It leaks");
  await page.getByRole("slider").fill("1");
  await expect(page.locator("h3")).toContainText("Perfect");
});

test("it speaks Chinese, goes dark, fits a phone and follows the keyboard", async ({ page }) => {
  await page.setViewportSize({ width: 380, height: 800 });
  await press(page, "Dark");
  await press(page, "中文");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await choose(page, EXAMPLE);
  await expect(page.locator(".answer h1")).toHaveText("苦力怕农场");
  await expect(page.locator(".settings")).toContainText("容不下僵尸");
  await answered(page);
  await page.getByRole("tab", { name: "设置" }).focus();
  for (let step = 0; step < 8; step++) {
    await page.keyboard.press("ArrowRight");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      380,
    );
  }
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tabpanel")).toContainText("掉落物");
});
