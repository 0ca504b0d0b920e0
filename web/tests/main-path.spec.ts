// What most players do. It runs in Firefox as well as in Chromium.

import { expect } from "@playwright/test";

import { withError } from "../src/parts/numbers";
import CHINESE from "../src/words/chinese.json" with { type: "json" };
import {
  answered,
  command,
  drop,
  EXAMPLE,
  expectToFit,
  mainFigure,
  mapped,
  press,
  tab,
  test,
} from "./lab";

const SCREENS = [
  { lang: "en", width: 1280, called: "a creeper farm", unit: "gunpowder per hour" },
  { lang: "zh", width: 380, called: "苦力怕农场", unit: "火药" },
];

let expected: string[] | undefined;

for (const { lang, width, called, unit } of SCREENS) {
  test(`a schematic is dropped, changed and watched, in ${lang} at ${width} pixels`, async ({
    page,
  }) => {
    const t = (phrase: string) => (lang === "zh" ? CHINESE[phrase] : phrase);
    expected ??= [[], ["--lifetime", "200"]].map((flags) =>
      withError(command("simulate", EXAMPLE, ...flags).headline.per_hour),
    );
    await page.setViewportSize({ width, height: 800 });
    if (lang === "zh") await press(page, "中文");
    await expectToFit(page);
    await drop(page.locator(".drop"), EXAMPLE);
    await expect(page.locator(".answer h1")).toHaveText(called);
    await answered(page);
    await expect(mainFigure(page)).toHaveText(expected[0]);
    await expect(page.locator(".figure.main")).toContainText(unit);
    await mapped(page);

    await page.getByText(t("More settings")).click();
    const lifetime = page.getByLabel(t("{what}, in ticks").replace("{what}", t("Lifetime")), {
      exact: true,
    });
    await lifetime.pressSequentially("200");
    await lifetime.press("Enter");
    await expect(page.locator(".answer")).toContainText(expected[1].split(" ")[0]);
    await press(page, t("Undo"));
    await expect(mainFigure(page)).toHaveText(expected[0]);
    await page.reload();
    await expect(mainFigure(page)).toHaveText(expected[0]);

    await press(page, t("Click a cell to see what can spawn there"));
    await expect(page.locator(".cell h3")).toContainText(lang === "zh" ? "苦力怕" : "creeper");
    await page.getByRole("tab", { name: t("Settings") }).focus();
    for (const own of await page.locator(".questions [role=tab]").all()) {
      await expect(own).toHaveAttribute("aria-selected", "true");
      await expectToFit(page);
      await page.keyboard.press("ArrowRight");
    }
    await expect((await tab(page, t("Build"))).locator("table").first()).toContainText(
      lang === "zh" ? "发射器" : "dispenser",
    );
    await tab(page, t("Watch"));
    await press(page, t("Pause"));
    await page.locator(".transport").getByRole("slider").press("End");
    await expect(page.locator(".transport output")).toContainText(/[1-9]\d*\D*$/);
    await expectToFit(page);
  });
}
