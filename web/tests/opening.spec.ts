// What can be dropped on the page, and the ways on when it cannot be rated.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { expect } from "@playwright/test";
import { zipSync } from "fflate";

import { withError } from "../src/parts/numbers";
import {
  answered,
  choose,
  command,
  EXAMPLE,
  expectNear,
  expectSame,
  file,
  FLUSH,
  HIGH_ROOM,
  numbers,
  open,
  opening,
  pick,
  playersFile,
  press,
  rateIn,
  ROOM,
  saved,
  setting,
  shownRate,
  tab,
  SOAK,
  test,
} from "./lab";

const OLD_ROOM = "../tests/cases/room-1.17.litematic";
const TORCH_FLOOR = "../tests/cases/torch-floor.litematic";

test("a first number comes early, and its error tightens to the command's", async ({ page }) => {
  const path = playersFile("farms/wither-skeleton.litematic");
  await choose(page, path);
  const early = page.locator(".answer[aria-busy=true] .figure.main", { hasText: "±" });
  const first = rateIn(await early.innerText());
  expect((await shownRate(page)).stderr).toBeLessThan(first.stderr);
  expectSame(await numbers(page), command("simulate", path));
  await expect(await setting(page, "Looting")).toHaveValue("3");
});

test("the single file runs from the disk, with a worker on each core", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ports) {
      if (message.request?.question === "simulate") document.title = message.seat.size;
      post.call(this, message, ports);
    };
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
  });
  await page.goto(pathToFileURL(resolve("dist/spawnlab.html")).href);
  await open(page, FLUSH);
  await expect(page).toHaveTitle("3");
  expectSame(await numbers(page), command("simulate", FLUSH));
});

test("it works offline once it has loaded", SOAK, async ({ page, context }) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  await open(page, ROOM);
  await expect(page.locator(".answer")).toContainText("±");
});

test("the first load is under 3 MB compressed", () => {
  test.skip(Boolean(process.env.QUICK_BUILD), "only the build for users is made small");
  const files = ["index.html", ...readdirSync("dist/assets").map((name) => `assets/${name}`)];
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
  expect(bytes).toBeLessThan(3e6);
});

test(
  "what is no farm is refused in plain words, which can be dismissed",
  SOAK,
  async ({ page }) => {
    const bomb = Buffer.concat(Array(200).fill(gzipSync(Buffer.alloc(2 ** 20))));
    const noFarm = "This is no schematic, scene or world.";
    const cases = [
      [file("notes.txt", "my farm"), noFarm],
      ["../docs/pictures/page.png", noFarm],
      [file("notes.zip", zipSync({ "notes.txt": new Uint8Array(3) })), noFarm],
      [file("bad.zip", "PK nothing"), /bad.zip.*damaged/],
      [file("cut.litematic", readFileSync(EXAMPLE).subarray(0, 300)), /cut.litematic.*damaged/],
      [file("bomb.schem", bomb), "limit of 128 MB"],
    ];
    for (const [input, message] of cases) {
      await choose(page, input);
      await expect(page.getByRole("alert")).toContainText(message as string);
      await expect(page.locator(".workbench")).toHaveCount(0);
      await press(page, "Dismiss");
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
    await choose(page, file("notes.txt", "my farm"));
    await press(page, "中文");
    await expect(page.getByRole("alert")).not.toContainText("This is");
  },
);

test(
  "a scene's fault is shown at its line, and a file's name stays text",
  SOAK,
  async ({ page }) => {
    const name = "<img src=x onerror=alert(1)>.toml";
    await open(
      page,
      file(name, "players = [[8, 30, 8]]\nbuild = '''\nfill 0 0 0 9 0 9 stome\n'''"),
    );
    await expect(page.getByRole("alert")).toContainText(`${name}, line 3`);
    await press(page, "Show the line");
    await expect(page.locator(".gutter .faulty")).toHaveText("3");
    await expect(page.getByRole("tabpanel")).toContainText("stone");
  },
);

test(
  "a version that is too old is mended in place, and the next farm still opens",
  SOAK,
  async ({ page }) => {
    const [scene, schematic] = ["toml", "litematic"].map((own) =>
      test.info().outputPath(`a.${own}`),
    );
    writeFileSync(
      scene,
      readFileSync(HIGH_ROOM, "utf8").replace("stone_slab[type=bottom]", "moss_carpet"),
    );
    command("export", scene, schematic);
    await opening(page, () => choose(page, schematic));
    await pick(page, "Version", "1.13.2");
    await page.locator(".answer").getByLabel("Another version").selectOption("1.18.2");
    await expect(page.locator(".answer")).toContainText(/Minecraft 1\.18\.2.*±/s);
    await open(page, HIGH_ROOM);
    await pick(page, "Version", "1.13.2");
    await expect(page.locator(".answer")).toContainText(/Minecraft 1\.13\.2.*±/s);
    await open(page, schematic);
    await expect(page.locator(".answer")).toContainText(/it has opened in its own.*±/s);
  },
);

test("a schematic's scene, opened alone, asks for the schematic", SOAK, async ({ page }) => {
  await open(page, OLD_ROOM);
  const before = await numbers(page);
  await open(page, await saved(await tab(page, "Scene"), "Save scene"));
  await expect(page.getByRole("alert")).toContainText("built on room-1.17.litematic");
  await page.locator(".answer input[type=file]").first().setInputFiles(OLD_ROOM);
  await expect(page.locator(".answer")).toContainText("±");
  expect((await numbers(page)).spawns_per_hour).toEqual(before.spawns_per_hour);
});

test("a zip of two schematics is ranked, and either can be opened", async ({ page }) => {
  const entries = {
    "a.litematic": readFileSync(TORCH_FLOOR),
    "b.litematic": readFileSync(OLD_ROOM),
  };
  await choose(page, file("two.zip", zipSync(entries)));
  const { farms } = command("rank", TORCH_FLOOR, OLD_ROOM);
  const rows = page.locator(".ranking .offers li");
  await expect(rows).toContainText(farms.map((own) => withError(own.per_hour)));
  await opening(page, () => press(page, "Open b"));
  await expect(page.locator(".answer .titles")).toContainText("b");
  await page.goBack();
  await expect(rows).toHaveCount(2);
});

test(
  "a farm is designed to order, and opens with the rate that was promised",
  SOAK,
  async ({ page }) => {
    await page.getByLabel("Per hour").fill("200");
    await page.getByLabel("Item").selectOption("iron_ingot");
    await page.getByLabel("Version").selectOption("1.21");
    await press(page, "Design it");
    const offer = page.locator(".offers li").first();
    const promised = rateIn(await offer.innerText());
    expect(promised.mean).toBeGreaterThan(200);
    await opening(page, () => press(offer, "Open"));
    await answered(page);
    await expect(page.locator(".figure.main")).toContainText("iron ingots per hour");
    expectNear(await shownRate(page), promised);
  },
);
