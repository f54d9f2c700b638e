/** An action does what it says, once, and nothing else. */

import { expect, test } from "vitest";
import { useBrowser } from "../../support/browser.ts";
import { click, gameIdOf, sees, textOf } from "./player.ts";

const { server, play } = useBrowser();
const gameOn = async (page) => server.api.game(await gameIdOf(page));

async function hold(page, key) {
  for (let repeats = 0; repeats < 6; repeats++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test("a held key acts once", async () => {
  const page = await play({ words: ["año"], lang: "es", lives: 5 });
  await page.waitForSelector(".letter-field:focus");
  await page.keyboard.down("z");
  await sees(page, ".remark", "No Z.");
  await hold(page, "z");
  await page.getByRole("button", { name: "Give up" }).focus();
  await hold(page, "Enter");
  expect(await textOf(page, ":focus")).toBe("Keep playing");
  await click(page, "Keep playing");
  await page.keyboard.press("a");
  await sees(page, ".remark", "Yes, A.");
  expect(await textOf(page, "[role=log]")).not.toContain("already");
  expect((await gameOn(page)).turns).toBe(2);
});
