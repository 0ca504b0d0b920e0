// The farm to look at: its heat, its cells, its lever and its replay.

import { writeFileSync } from "node:fs";

import { expect } from "@playwright/test";

import {
  choose,
  command,
  EXAMPLE,
  expectSame,
  FLUSH,
  mapped,
  numbers,
  open,
  opening,
  overhear,
  pick,
  playersFile,
  press,
  ROOM,
  setting,
  tab,
  SOAK,
  test,
  type,
} from "./lab";

const PORTAL_FARM = `for = "zombified_piglin"
natural_spawning = false
random_tick_speed = 3
players = [[10, 60, 9]]
build = """
fill 0 64 0 22 86 0 obsidian
fill 1 65 0 21 85 0 nether_portal[axis=x]
"""`;

/** Does something, which must change what the model shows. */
async function expectRedrawn(page, change) {
  const canvas = page.locator(".stage canvas");
  const before = await canvas.screenshot();
  await change();
  await expect.poll(async () => (await canvas.screenshot()).equals(before)).toBe(false);
}

async function watchHeat(page) {
  const lastReply = await overhear(page);
  return async (): Promise<[number[], { mean: number; stderr: number }][]> => {
    await mapped(page);
    return (await lastReply("simulate")).extras.maps.spawns;
  };
}

async function point(page, cell: number[]) {
  for (const [axis, name] of ["X", "Y", "Z"].entries()) {
    await page.getByLabel(`Cell ${name}`).fill(String(cell[axis]));
    await page.getByLabel(`Cell ${name}`).press("Enter");
  }
}

test(
  "the model turns, shows one floor alone, and explains the cell that is clicked",
  SOAK,
  async ({ page }) => {
    await open(page, FLUSH);
    await mapped(page);
    const canvas = page.getByRole("img", { name: "The farm in 3D" });
    await expect(page.locator(".pin.player")).toBeInViewport();
    for (const mode of ["Linger", "Die", "Spawn"]) await expectRedrawn(page, () => tab(page, mode));
    await expectRedrawn(page, () => canvas.press("ArrowLeft"));
    await page.getByLabel("Floor", { exact: true }).selectOption("Floor at Y -30");
    await canvas.click();
    await expect(page.getByLabel("Cell Y")).toHaveValue("-30");
    await expect(page.locator(".cell h3")).toBeInViewport();
    await expect(page.locator(".cell .own")).toContainText(/±.*spawn here per hour/);
  },
);

test("without WebGL there is a flat map", SOAK, async ({ page }) => {
  await page.addInitScript(() => {
    const own = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? own.call(this, kind, ...rest) : null;
    };
  });
  await page.reload();
  await open(page, ROOM);
  await mapped(page);
  await page.getByRole("img", { name: "The farm from above" }).click();
  await expect(page.locator(".cell h3")).toContainText("can spawn at");
  await expectRedrawn(page, () => tab(page, "Blocks"));
});

test("a cell with heat can spawn, on floors that are under water at times", async ({ page }) => {
  const heatNow = await watchHeat(page);
  await opening(page, () => choose(page, playersFile("farms/creeper.litematic")));
  await type(page, "Lifetime, in ticks", 200);
  await pick(page, "Precision", "rough and quick");
  const heat = await heatNow();
  await expect(page.locator(".legend")).toContainText("of creepers");
  const ofFloors = [...new Map(heat.map(([cell]) => [cell[1], cell])).values()];
  expect(ofFloors).toHaveLength(20);
  await press(page, "Click a cell to see what can spawn there");
  for (const cell of [[17, 119, 15], ...ofFloors.slice(0, 3)]) {
    await point(page, cell);
    await expect(page.locator(".cell h3")).toContainText(`can spawn at ${cell.join(" ")}`);
    await expect(page.locator(".cell h3")).toContainText(/creeper/);
    await expect(page.locator(".cell h3")).not.toContainText(/Nothing|zombie/);
  }
});

test("the heat has the same shape on another seed", async ({ page }) => {
  const heatNow = await watchHeat(page);
  await open(page, FLUSH);
  const first = await heatNow();
  await type(page, "Random seed", 2);
  const second = new Map((await heatNow()).map(([cell, rate]) => [cell.join(), rate]));
  expect(second.get(first[0][0].join())).not.toEqual(first[0][1]);
  const squares = first.map(([cell, { mean }]) => (second.get(cell.join()).mean / mean - 1) ** 2);
  // The run's own counts, about 13 to a cell, would differ by over a third.
  expect(Math.sqrt(squares.reduce((sum, own) => sum + own) / squares.length)).toBeLessThan(0.05);
});

test(
  "a click throws the lever, and the floors that then never flush are marked",
  SOAK,
  async ({ page }) => {
    await opening(page, () => choose(page, EXAMPLE));
    await type(page, "Lifetime, in ticks", 200);
    await mapped(page);
    await expect(page.locator(".pin.trouble")).toHaveCount(0);
    await page.getByRole("switch").click();
    await expect(page.locator(".pin.trouble").first()).toHaveText("never flushes");
  },
);

test("a replay is stepped, and follows a mob to the chest", SOAK, async ({ page }) => {
  await opening(page, () => page.getByRole("button", { name: "Creeper farm" }).click());
  await pick(page, "Precision", "rough and quick");
  await type(page, "Floors", 2);
  await expect(await setting(page, "Looting")).toHaveValue("");
  await tab(page, "Watch");
  await press(page, "Follow a mob");
  await press(page, "Pause");
  await expect(page.locator(".following")).toContainText(/This \w+ is \d s old/);
  const scrubber = page.getByLabel("Tick", { exact: true });
  const tick = Number(await scrubber.inputValue());
  await press(page, "One tick on");
  await expect(scrubber).toHaveValue(String(tick + 1));
  await expectRedrawn(page, () => scrubber.press("End"));
  await expect(page.locator(".following")).toContainText(/is in the chest/);
  await expect(page.locator(".legend")).toContainText(/creeper.*water.*redstone on/s);
});

test("iron, spawner and portal farms have their answers", SOAK, async ({ page }) => {
  const portals = test.info().outputPath("portals.toml");
  writeFileSync(portals, PORTAL_FARM);
  const cases = [
    ["../examples/iron.toml", "iron ingots per hour"],
    ["../tests/cases/spawner-drop.litematic", "per hour"],
    [portals, "per hour"],
  ];
  for (const [input, unit] of cases) {
    await open(page, input);
    await expect(page.locator(".figure.main")).toContainText(new RegExp(`±.*${unit}`, "s"));
    expectSame(await numbers(page), command("simulate", input));
  }
});
