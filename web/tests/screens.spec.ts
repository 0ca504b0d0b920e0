// Takes a picture of every screen into screenshots/, if SCREENSHOTS is set. They are for people to look at.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";
import { zipSync } from "fflate";

import CHINESE from "../src/words/chinese.json" with { type: "json" };
import {
  choose,
  drop,
  EXAMPLE,
  file,
  HIGH_ROOM,
  mapped,
  markAFarm,
  open,
  press,
  ROOM,
  tab,
  test,
  zipOf,
} from "./lab";

for (const [lang, colorScheme] of [
  ["en", "light"],
  ["zh", "dark"],
] as const) {
  test(`every screen in ${lang}, ${colorScheme}`, async ({ page }) => {
    test.skip(!process.env.SCREENSHOTS, "SCREENSHOTS is not set");
    test.setTimeout(600_000);
    const t = (phrase: string) => (lang === "zh" ? CHINESE[phrase] : phrase);
    const shoot = async (name: string) => {
      await expect(page.getByRole("progressbar")).toHaveCount(0);
      await expect(page.getByText(t("Drawing the pictures…"))).toHaveCount(0);
      for (const width of [390, 1280]) {
        await page.setViewportSize({ width, height: 800 });
        await page.waitForTimeout(300);
        await page.screenshot({ path: `screenshots/${name}-${lang}-${width}.png`, fullPage: true });
      }
    };
    const ask = async (name: string, action: string, result: string) => {
      const panel = await tab(page, t(name));
      await press(panel, t(action));
      await expect(panel.locator(result).first()).toBeVisible();
      await shoot(name);
    };
    await page.emulateMedia({ colorScheme });
    await page.reload();
    if (lang === "zh") await press(page, "中文");

    await open(page, EXAMPLE);
    await mapped(page);
    await shoot("Settings");
    await press(page, t("Click a cell to see what can spawn there"));
    await tab(page, t("Details"));
    await shoot("Details");
    await press(page, t("Close"));
    await tab(page, t("Blocks"));
    await ask("Timing", "Draw the diagram", "figure");
    await tab(page, t("Die"));
    await tab(page, t("Build"));
    await shoot("Build");
    await tab(page, t("Watch"));
    await press(page, t("Follow a mob"));
    await tab(page, t("Scene"));
    await shoot("Scene");

    await open(page, HIGH_ROOM);
    await ask("Improve", "What should I change?", ".changes li");
    await ask("Roof", "Find the best roof", "figure");
    await press(page, t("Show"));
    await (await tab(page, t("My count"))).getByLabel(t("I counted")).fill("60");
    await ask("My count", "Explain my count", "h3");
    await ask("Sweep", "Draw the curve", ".curve");
    await drop(await tab(page, t("Compare")), ROOM);
    await expect(page.getByRole("tabpanel").locator("figure").first()).toBeVisible();
    await shoot("Compare");

    await open(page, zipOf("../tests/cases/outpost-world"));
    await markAFarm(page);
    await expect(page.locator(".places")).toBeVisible();
    await shoot("World");

    const entries = { "a.toml": readFileSync(ROOM), "b.litematic": readFileSync(EXAMPLE) };
    await choose(page, file("two.zip", zipSync(entries)));
    await expect(page.locator(".ranking table").first()).toBeVisible();
    await shoot("Ranking");
    await page.getByRole("link", { name: t("How spawning works") }).click();
    for (const topic of ["Density", "Mob switch"]) {
      await tab(page, t(topic));
      await expect(page.locator(".article figure").first()).toBeVisible();
      await shoot(topic);
    }
    await page.locator(".brand").click();
    await choose(page, file("notes.txt", "my farm"));
    await expect(page.getByRole("alert")).toBeVisible();
    await shoot("Home");
    await press(page, t("Dismiss"));
    await page.getByLabel(t("Per hour")).fill("500");
    await press(page, t("Design it"));
    await expect(page.locator(".design .offers li").first()).toBeVisible();
    await shoot("Design");
  });
}
