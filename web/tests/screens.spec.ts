// Takes a picture of every screen into screenshots/, if SCREENSHOTS is set. They are for people to look at.

import { expect } from "@playwright/test";

import CHINESE from "../src/chinese.json" with { type: "json" };
import { choose, EXAMPLE, press, tab, test } from "./lab";

for (const lang of ["en", "zh"]) {
  test(`every screen in ${lang}`, async ({ page }) => {
    test.skip(!process.env.SCREENSHOTS, "SCREENSHOTS is not set");
    test.setTimeout(600_000);
    const t = (phrase: string) => (lang === "zh" ? CHINESE[phrase] : phrase);
    const shoot = async (name: string) => {
      for (const width of [390, 1360]) {
        await page.setViewportSize({ width, height: 900 });
        await page.waitForTimeout(300);
        await page.screenshot({ path: `screenshots/${name}-${lang}-${width}.png`, fullPage: true });
      }
    };
    const ask = async (name: string, button: string, result: string) => {
      await press(page, t(button));
      await expect(page.getByRole("tabpanel").locator(result).first()).toBeVisible();
      await expect(page.getByRole("tabpanel").getByRole("progressbar")).toHaveCount(0);
      await shoot(name);
    };
    if (lang === "zh") for (const button of ["Dark", "中文"]) await press(page, button);
    await shoot("home");
    await choose(page, EXAMPLE);
    await expect(page.getByRole("button", { name: t("Save report") })).toBeEnabled();
    await shoot("settings");
    await tab(page, t("Blocks"));
    await page.locator(".cell summary").first().click();
    for (const [axis, value] of Object.entries({ X: "12", Y: "93", Z: "12" }))
      await page.locator(`.cell [name=${axis}]`).fill(value);
    await press(page, t("Why?"));
    await tab(page, t("Details"));
    await expect(page.locator(".cell h3")).toBeVisible();
    await shoot("details");
    await page.locator(".cell summary").first().click();
    await tab(page, t("Watch"));
    await tab(page, t("Scene"));
    await expect(page.locator(".legend output")).toContainText("9 s");
    await shoot("scene");

    await choose(page, "../tests/cases/high-room.toml");
    await expect(page.locator(".answer h1")).toHaveText("high-room");
    await tab(page, t("Improve"));
    await ask("improve", "What should I change?", ".changes li");
    await tab(page, t("Roof"));
    await ask("roof", "Find the best roof", "figure");
    await press(page, t("Show"));
    await tab(page, t("My count"));
    await page.getByLabel(t("I counted")).fill("60");
    await ask("count", "Explain my count", "h3");
    await tab(page, t("Sweep"));
    await ask("sweep", "Draw the curve", ".curve");
    await (
      await tab(page, t("Compare"))
    )
      .locator("input[type=file]")
      .setInputFiles("../examples/room.toml");
    await expect(page.getByRole("tabpanel").locator("figure").first()).toBeVisible();
    await shoot("compare");
    await press(page, t("How spawning works"));
    for (const topic of ["Density", "Mob switch"]) {
      await tab(page, t(topic));
      await expect(page.locator(".article figure").first()).toBeVisible();
      await shoot(topic.replace(" ", "-").toLowerCase());
    }
  });
}
