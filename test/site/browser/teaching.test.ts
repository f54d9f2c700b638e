import { expect, test } from "vitest";
import { soon, useBrowser } from "../../support/browser.ts";
import { boardOf, CLIPBOARD, click, copied, gameIdOf, giveUp, RHYMES, sees, textOf } from "./player.ts";

const { server, visit, play, gamePath } = useBrowser();

test("the replay steps through a game, at a link of its own", async () => {
  const page = await play({ ...RHYMES, answer: "aox" }, CLIPBOARD);
  const id = await gameIdOf(page);
  await page.keyboard.type("aobcfx");
  await page.getByRole("link", { name: "Replay" }).click();

  await sees(page, ".story", /A was a miss. The host dropped AOX for .OX.*best letter/);
  expect(await textOf(page, ".families .pattern")).toBe("___ A__");
  expect(await textOf(page, ".families .chosen .count")).toBe("3");
  expect(await textOf(page, ".summary dd")).toMatch(/^3 3 [123]$/);
  expect(await page.locator(".chart").getAttribute("aria-label")).toContain(
    "4, then 3, then 3, then 2, then 1",
  );
  expect(await textOf(page, ".dodged s")).toMatch(/^AOX/);

  await click(page, "Next");
  expect(await boardOf(page, ".stepper")).toBe("_O_");
  for (let presses = 0; presses < 6; presses++) await page.keyboard.press("ArrowRight");
  expect([await textOf(page, ".place"), await boardOf(page, ".stepper")]).toEqual(["Guess 6 of 6", "FOX"]);
  await page.locator(".chart .point").first().click();
  expect(await textOf(page, ".story")).toContain("4 words fitted the board, and the host held AOX");
  expect(await copied(page, "Copy this replay’s link")).toBe(`${server.url}/g/${id}/replay`);
});

test("a game with no guesses has a replay, and one still in play has none", async () => {
  const path = await gamePath(RHYMES);
  const page = await visit(`${path}/replay`);
  await sees(page, ".notice", "only once the game is over");
  await page.getByRole("link", { name: "Go on with the game" }).click();
  await giveUp(page);
  await page.goto(`${path}/replay`);
  await sees(page, ".place", "The opening");
});

test("the x-ray shows the hand and a letter's families, and switches the mode for a guess", async () => {
  const page = await play({ ...RHYMES, answer: "aox", xray: true });
  await sees(page, ".xray dd", "AOX 4");
  expect(await textOf(page, ".word-cloud")).toBe("aox, box, cox, fox");
  await page.getByLabel("Families of the letter").selectOption("b");
  await sees(page, ".families .pattern", "___ B__");
  expect((await server.api.game(await gameIdOf(page))).turns).toBe(0);

  await page.locator(".key[data-letter=c]").hover();
  await sees(page, ".families .pattern", "___ C__");
  await page.getByLabel("Host for the next guess").selectOption("helpful");
  await click(page, "Guess it");
  await soon(() => boardOf(page)).toBe("C__");
  await sees(page, ".xray dd", "COX 1");
  await giveUp(page);
  expect(await page.locator(".xray").count()).toBe(0);
});

test("the x-ray pages through a long list, and opens every family", async () => {
  const page = await play({ length: 8, xray: true });
  const listed = async () => (await textOf(page, ".word-cloud")).split(", ").length;
  await soon(listed).toBe(100);
  await click(page, "More words");
  await soon(listed).toBe(200);
  await page.getByRole("button", { name: /more families/ }).click();
  const { families } = await server.api.xray(await gameIdOf(page), { letter: "a" });
  expect(await page.locator(".families li").count()).toBe(families.length);
});
