// A scene key with no name of the page's own would have no control.

import { expect } from "@playwright/test";

import { labelOfKey } from "../src/settings/labels";
import { open, overhear, ROOM, test } from "./lab";

/** They say what the farm is made of, and are chosen as files or typed under Scene. */
const OF_THE_BLOCKS = ["build", "schematic", "world"];

test("every key of a scene has a control's name", async ({ page }) => {
  const lastReply = await overhear(page);
  await open(page, ROOM);
  const names = (await lastReply("keys")).answer.map((key) => key.name);
  expect(names.filter((name) => !labelOfKey(name)).sort()).toEqual(OF_THE_BLOCKS);
});
