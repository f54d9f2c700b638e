import { expect, test } from "vitest";
import { soon, useBrowser } from "../../support/browser.ts";
import { boardOf, click, gameIdOf, RHYMES, sees } from "./player.ts";

const { server, play } = useBrowser();
const TOUCH = { viewport: { width: 360, height: 640 }, hasTouch: true };

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps at a stated time, in seconds, so that a slow machine cannot stretch a double tap. */
async function fingerOn(page) {
  const device = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  return async (point, time) => {
    const touch = (type, touchPoints) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + time });
    await touch("touchStart", [point]);
    await touch("touchEnd", []);
  };
}

/** Stands for whatever the next screen has at that place. */
const coverWithButton = (page) =>
  page.evaluate(() => {
    const cover = Object.assign(document.createElement("button"), { id: "cover", textContent: "0" });
    Object.assign(cover.style, { position: "fixed", inset: 0, width: "100%", height: "100%", zIndex: 9 });
    cover.onclick = () => cover.textContent++;
    document.body.append(cover);
  });

test("neighbouring keys take fast taps, and the next screen takes no second tap until it is meant", async () => {
  const page = await play({ words: ["was"] }, TOUCH);
  const tap = await fingerOn(page);
  const [w, a, s] = await Promise.all(
    [..."was"].map((key) => centreOf(page.locator(`[data-letter=${key}]`))),
  );
  await tap(w, 0);
  await tap({ ...a, x: a.x + 10 }, 0.1);
  await tap({ ...s, x: s.x - 10 }, 0.2);
  await sees(page, ".outcome", "You won");
  await coverWithButton(page);
  await tap(s, 0.45);
  await tap(s, 1.5);
  await soon(() => page.locator("#cover").textContent()).not.toBe("0");
  expect(await page.locator("#cover").textContent()).toBe("1");
});

test("a double click neither answers the question that it raised, nor shuts the dialog that it opened", async () => {
  const page = await play(RHYMES);
  await page.getByRole("button", { name: "Guess the word" }).dblclick();
  await page.keyboard.type("cat");
  expect(await page.getByLabel("The whole word").inputValue()).toBe("cat");
  await click(page, "Cancel");
  await page.getByRole("button", { name: "Give up" }).dblclick();
  expect(await page.getByRole("button", { name: "Keep playing" }).count()).toBe(1);

  const { x, y } = await centreOf(page.getByRole("button", { name: "Help" }));
  await page.mouse.click(x, y);
  await page.waitForSelector("dialog[open]");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await page.locator("dialog[open]").count()).toBe(1);
});

test("a double tap on the x-ray's button plays one letter", async () => {
  const page = await play({ ...RHYMES, xray: true }, TOUCH);
  const tap = await fingerOn(page);
  await sees(page, ".xray .families", "A__");
  const point = await centreOf(page.locator(".xray").getByRole("button", { name: /^Guess/ }));
  await tap(point, 0);
  await sees(page, ".xray .families", "B__");
  await tap(point, 0.25);
  await page.keyboard.press("o");
  await soon(() => boardOf(page)).toBe("_O_");
  expect((await server.api.game(await gameIdOf(page))).guessed).toEqual(["a", "o"]);
});

test("a dialog stays when a selection is dragged out of it, and closes at a click outside", async () => {
  const page = await play({ words: ["fox"] });
  await page.getByRole("button", { name: "Help" }).click();
  await page.locator("dialog p").first().hover();
  await page.mouse.down();
  await page.mouse.move(5, 5, { steps: 4 });
  await page.mouse.up();
  expect(await page.locator("dialog[open]").count()).toBe(1);
  await page.mouse.click(5, 5);
  expect(await page.locator("dialog[open]").count()).toBe(0);
});
