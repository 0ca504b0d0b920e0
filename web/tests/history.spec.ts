// The farm is one value, however it is changed, and nothing of it is lost.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import {
  answered,
  button,
  choose,
  command,
  EXAMPLE,
  expectNear,
  expectSame,
  HIGH_ROOM,
  jobs,
  mapped,
  numbers,
  open,
  opening,
  pick,
  press,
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

const TOWER = "../examples/tower.toml";

test("settings show their clues, and the farm that is saved has the rate that was shown", async ({
  page,
}) => {
  await opening(page, () => choose(page, EXAMPLE));
  await expect(page.getByRole("tabpanel")).toContainText("a ceiling too low for zombies");
  await pick(page, "Precision", "rough and quick");
  await type(page, "Lowest corner Y", -50);
  const shown = await shownRate(page);
  const rateOf = (path: string) => command("simulate", path, "--precision", "0.03");
  const schematic = await saved(page, "Save schematic");
  expectNear(rateOf(schematic).headline.per_hour, shown);

  await type(page, "Lifetime, in ticks", 200);
  await pick(page, "Server", "paper");
  const changed = await numbers(page);
  await open(page, await saved(page, "Save farm"));
  await pick(page, "Precision", "rough and quick");
  expectNear((await numbers(page)).headline.per_hour, changed.headline.per_hour);
  await expect(await setting(page, "Server")).toHaveValue("paper");
});

test("Settings and Scene are one farm, and typing outlasts a change of setting", async ({
  page,
}) => {
  await open(page, ROOM);
  await pick(page, "Version", "1.21");
  await type(page, "Lifetime, in ticks", 600);
  const set = await numbers(page);
  expectSame(set, command("simulate", ROOM, "--game", "1.21", "--lifetime", "600"));
  const panel = await tab(page, "Scene");
  const text = page.getByLabel("The scene's text");
  await expect(text).toHaveValue(/version = "?1.21.*lifetime = 600/s);
  expectSame(command("simulate", await saved(panel, "Save scene")), set);

  const typed = (await text.inputValue()).replace("lifetime = 600", "lifetime = 50");
  await text.fill(typed);
  await pick(page, "Difficulty", "hard");
  await page.reload();
  await tab(page, "Scene");
  await expect(text).toHaveValue(typed);
  await press(page, "Run this scene");
  await expect(await setting(page, "Lifetime, in ticks")).toHaveValue("50");
  const flags = ["--game", "1.21", "--lifetime", "50", "--set", "difficulty=hard"];
  expectSame(await numbers(page), command("simulate", ROOM, ...flags));
});

test("undo, Back, a reload and another language lose nothing and work nothing out", async ({
  page,
}) => {
  await open(page, TOWER);
  const first = await numbers(page);
  await type(page, "Floors", 2);
  const second = await numbers(page);
  expectSame(second, command("simulate", TOWER, "--set", "floors=2"));
  await mapped(page);
  await tab(page, "My count");
  await page.getByLabel("I counted").fill("1");
  await press(page, "Explain my count");
  await expect(page.getByRole("tabpanel")).toContainText("does not fit");
  const done = await jobs(page);

  await press(page, "中文");
  await expect(page.getByRole("tabpanel").locator("h3")).toHaveText(/^\P{Script=Latin}+$/u);
  await press(page, "English");
  await page.reload();
  await expect(page.getByRole("tabpanel")).toContainText("does not fit");
  await page.getByRole("link", { name: "How spawning works" }).click();
  await page.goBack();
  await page.goBack();
  await page.locator(".recent").getByRole("link", { name: "tower" }).click();
  expectSame(await numbers(page), second);
  await press(page, "Undo");
  expectSame(await numbers(page), first);
  await page.keyboard.press("Control+y");
  expectSame(await numbers(page), second);
  expect((await jobs(page)).slice(done.length)).not.toMatch(/count|model/);
});

test("a link holds the farm, and gives way to the next that is opened", async ({ page }) => {
  await open(page, TOWER);
  await type(page, "Floors", 2);
  const shown = await numbers(page);
  await press(page, "Copy link");
  await expect(page.getByRole("status")).toContainText(/Copied.*holds the whole farm/s);
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  expectSame(await numbers(page), shown);
  await open(page, ROOM);
  await page.reload();
  await expect(page.locator(".answer h1")).toHaveText("room");
  await page.goto(link.slice(0, -40));
  await expect(page.getByRole("alert")).toContainText("cut off");
});

test("the links of earlier releases open", async ({ page }) => {
  const stored = "../tests/stored/2";
  const [ofAScene, ofASchematic] = readFileSync(`${stored}/links.txt`, "utf8").split("\n");
  await opening(page, () => page.goto(`./${ofAScene}`));
  await expect(await setting(page, "Floors")).toHaveValue("2");
  await expect(page.locator(".answer")).toContainText("±");
  await opening(page, () => page.goto(`./${ofASchematic}`));
  const flags = "--at 0 -50 0 --flush 600 186 --lifetime 200 --game 1.21".split(" ");
  expectSame(await numbers(page), command("simulate", `${stored}/farm.litematic`, ...flags));
});

test("a farm that is kept in format 1 opens, with its history", async ({ page }) => {
  const { project, files } = JSON.parse(readFileSync("../tests/stored/3/browser.json", "utf8"));
  await page.evaluate(
    async ({ project, files }) => {
      const put = (name: string, key: string, value: unknown) =>
        new Promise((done) => {
          const request = indexedDB.open(`spawnlab ${name}`);
          request.onupgradeneeded = () => request.result.createObjectStore(name);
          request.onsuccess = () => {
            const store = request.result.transaction(name, "readwrite").objectStore(name);
            store.put(value, key).onsuccess = done;
          };
        });
      await put("farms", project.id, { format: 1, usedAt: 0, project });
      await put("farms", "later", { format: 1000, usedAt: 1, project: "of a later release" });
      for (const [id, text] of Object.entries(files)) await put("files", id, new Blob([`${text}`]));
    },
    { project, files },
  );
  await page.reload();
  await page.locator(".recent").getByRole("link").click();
  await expect(await setting(page, "Lifetime, in ticks")).toHaveValue("600");
  await expect(page.locator(".answer")).toContainText("±");
  await press(page, "Undo");
  await expect(await setting(page, "Lifetime, in ticks")).toHaveValue("0");
});

test("a player who is moved away leaves the farm behind, and is told so", async ({ page }) => {
  for (const input of ["../tests/cases/room-1.17.litematic", ROOM]) {
    await open(page, input);
    const corner = await valueOf(page, "Lowest corner X");
    const x = await valueOf(page, "Player X");
    await type(page, "Player X", Number(x) + 200);
    await expect(page.locator(".answer")).toContainText(/(19|20)\d blocks/);
    expect((await numbers(page)).spawns).toBe(0);
    await expect(await setting(page, "Lowest corner X")).toHaveValue(corner);
  }
});

test("long work blocks nothing, and what was cancelled stays so", SOAK, async ({ page }) => {
  await open(page, HIGH_ROOM);
  await pick(page, "Precision", "fine and slow");
  await pick(page, "Lifetime", "simulated");
  await press(page.locator(".answer"), "Cancel");
  for (const [name, action] of [
    ["Improve", "What should I change?"],
    ["Roof", "Find the best roof"],
  ]) {
    const panel = await tab(page, name);
    await press(panel, action);
    await press(panel, "Cancel");
    await expect(panel).toContainText("Cancelled");
  }
  const done = await jobs(page);
  await press(page, "中文");
  await press(page, "English");
  await expect(button(page, "Cancel")).toHaveCount(0);
  expect(await jobs(page)).toBe(done);

  await press(await tab(page, "Sweep"), "Draw the curve");
  await expect(button(page, "Cancel")).toBeVisible();
  await open(page, ROOM);
  await answered(page);
  expect(await savedText(await tab(page, "Details"), "Save report")).toContain("data:image/png");
});

test("typing that is run after a move takes the whole schematic along", SOAK, async ({ page }) => {
  await open(page, "../tests/cases/room-1.17.litematic");
  const before = await numbers(page);
  const x = Number(await valueOf(page, "Player X"));
  const text = (await tab(page, "Scene")).getByLabel("The scene's text");
  await text.fill(`# Mine\n${await text.inputValue()}`);
  await type(page, "Lowest corner X", 160);
  await press(await tab(page, "Scene"), "Run this scene");
  await expect(text).toHaveValue(/# Mine.*move_by/s);
  expectNear((await numbers(page)).spawns_per_hour, before.spawns_per_hour);
  await expect(await setting(page, "Lowest corner X")).toHaveValue("160");
  await expect(await setting(page, "Player X")).toHaveValue(String(x + 160));
});

test(
  "two tabs keep their own changes, and a version that is undone is forgotten",
  SOAK,
  async ({ page, context }) => {
    await open(page, ROOM);
    const other = await context.newPage();
    await other.goto(page.url());
    await answered(other);
    await type(page, "Lifetime, in ticks", 100);
    await answered(page);
    await pick(other, "Version", "1.21");
    await expect(other).not.toHaveURL(page.url());
    await expect(other.locator(".answer")).toContainText(/Minecraft 1\.21.*±/s);
    await page.reload();
    await expect(await setting(page, "Lifetime, in ticks")).toHaveValue("100");
    await expect(await setting(page, "Version")).toHaveValue("1.13.2");

    const remembered = () => other.evaluate(() => localStorage.getItem("spawnlab.version"));
    await expect.poll(remembered).toBe("1.21");
    await press(other, "Undo");
    await expect.poll(remembered).toBeNull();
  },
);
