// A save opens on its map.

import { expect } from "@playwright/test";

import {
  answered,
  command,
  expectSame,
  numbers,
  markAFarm,
  open,
  opening,
  playersFile,
  saved,
  SOAK,
  test,
  zipOf,
  valueOf,
} from "./lab";

const WORLD = "../tests/cases/outpost-world";

const mapOn = (page) => page.getByRole("img", { name: "The world from above" });

async function valuesOf(page, label: string, parts: string[]) {
  const values = [];
  for (const part of parts) values.push(await valueOf(page, `${label} ${part}`));
  return values;
}

test(
  "a world opens as a folder, as a zip, and from the scene that was saved of it",
  SOAK,
  async ({ page }) => {
    const theirs = command("simulate", WORLD);
    await opening(page, () => page.locator("input[webkitdirectory]").setInputFiles(WORLD));
    expectSame(await numbers(page), theirs);
    await open(page, zipOf(WORLD));
    expectSame(await numbers(page), theirs);

    await open(page, await saved(page, "Save farm"));
    await page.locator(".answer input[type=file]").first().setInputFiles(zipOf(WORLD));
    await expect(mapOn(page)).toBeVisible();
    expect((await numbers(page)).spawns_per_hour).toEqual(theirs.spawns_per_hour);
  },
);

test(
  "a drag marks the farm, and the answer leads with inside, outside and where to light",
  SOAK,
  async ({ page }) => {
    await open(page, zipOf(WORLD));
    await markAFarm(page);
    await expect(page.locator(".figures")).toContainText(/inside the farm.*outside it/s);
    const box = await valuesOf(page, "The farm's box", ["X1", "Y1", "Z1", "X2", "Y2", "Z2"]);
    const [ours, theirs] = [await numbers(page), command("simulate", WORLD, "--farm", ...box)];
    expect([ours.inside, ours.outside]).toEqual([theirs.inside, theirs.outside]);
    await page.getByLabel("Show place 1").click();
    await expect(page.locator(".stage .pin.light").first()).toBeVisible();
    await expect(page.getByLabel("Cell X")).toHaveValue(String(theirs.places[0].at[0]));
  },
);

test("a world with no player asks for a click on its map", SOAK, async ({ page }) => {
  for (const name of ["1.15.2-server", "1.21.11-flat", "26.2-server"]) {
    await open(page, zipOf(playersFile(`worlds/${name}`)));
    await expect(page.locator(".answer")).toContainText("Click on the map");
    await expect(mapOn(page)).toBeVisible();
    await expect(page.getByText("nothing saved here")).toHaveCount(0);
  }
  await mapOn(page).click();
  await expect(page.locator(".answer")).toContainText("Drag on the map");
  await answered(page);
  const feet = await valuesOf(page, "Player", ["X", "Y", "Z"]);
  const theirs = command("simulate", playersFile("worlds/26.2-server"), "--player", ...feet);
  expectSame(await numbers(page), theirs);
});
