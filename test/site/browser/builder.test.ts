import { readFileSync } from "node:fs";
import { encode } from "uqr";
import { expect, test } from "vitest";
import { soon, useBrowser } from "../../support/browser.ts";
import { CLIPBOARD, click, copied, giveUp, sees, storedIn, textOf } from "./player.ts";

const { server, visit } = useBrowser();
const listForm = (page) => page.getByRole("region", { name: "A list of words" });
const linkOn = (page) => page.locator(".link-card .link").getAttribute("href");
const statusOf = async (path) => (await server.call("GET", path)).status;
const choose = (page, name, text) =>
  page.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
}

async function deleteLatest(page) {
  await page.getByRole("button", { name: "Delete", exact: true }).first().click();
  await click(page, "Delete for good");
  await page.getByText("Deleted “").waitFor();
}

async function read(page, text) {
  await page.getByLabel("Paste your words").fill(text);
  await click(page, "Read the words");
}

test("guess my word takes one field and one click, and the link and its code hide the word", async () => {
  const page = await visit("/make");
  await page.getByLabel("Secret word").fill("Zebra");
  await click(page.getByRole("region", { name: "Guess my word" }), "Make the link");
  const link = await linkOn(page);
  expect(link).toMatch(new RegExp(`^${server.url}/c/\\w+$`));
  const dark = encode(link, { ecc: "M", border: 4 }).data.flatMap((row, y) =>
    row.flatMap((on, x) => (on ? `M${x} ${y}` : [])),
  );
  expect((await page.locator(".qr path").getAttribute("d")).match(/M\d+ \d+/g)).toEqual(dark);

  const friend = await visit(link);
  await friend.waitForSelector(".table");
  expect(await friend.content()).not.toMatch(/zebra/i);
  await friend.keyboard.type("zebra");
  await sees(friend, ".outcome", /You won.*ZEBRA/);
});

test("a pasted list is previewed, and its challenge goes through the words without a repeat", async () => {
  const page = await visit("/make", CLIPBOARD);
  await page.evaluate(() => navigator.clipboard.writeText("Week 3:\nbecause\nfriend\n1234\nice cream"));
  await page.getByLabel("Paste your words").press("ControlOrMeta+v");
  await sees(page, ".chips li", "because friend ice cream");
  expect(await textOf(page, ".skipped li")).toMatch(/Line 1: Week 3:.*Line 4: 1234/);
  expect(await textOf(page, ".warning")).toContain("too small for the host to cheat");

  await page.getByLabel("Title", { exact: true }).fill("<b>x</b>");
  await page.getByLabel("Picture").selectOption("balloons");
  await click(listForm(page), "Make the link");
  const pupil = await visit(await linkOn(page));
  await sees(pupil, ".subtitle", "<b>x</b>");
  expect(await pupil.title()).toBe("<b>x</b> · Cheating Hangman");
  expect(await textOf(page, ".owned a")).toBe("<b>x</b>");
  const answers = [];
  for (let round = 0; round < 3; round++) {
    await giveUp(pupil);
    answers.push(await textOf(pupil, ".answer"));
    await click(pupil, "Next word");
  }
  expect(answers.sort()).toEqual(["BECAUSE", "FRIEND", "ICE CREAM"]);
  expect(await pupil.locator(".picture.balloons").count()).toBe(1);
});

test("a dropped table asks for its column", async () => {
  const page = await visit("/make");
  await drop(page, "pairs.csv", Buffer.from("perro,dog\ngato,cat\n"));
  await page.getByRole("button", { name: "Column 2 dog, cat" }).click();
  await sees(page, ".chips li", "dog cat");
  expect(await page.locator(".reading:focus").count()).toBe(1);
});

test("a dropped workbook is read and played, and an old one says what to do", async () => {
  const page = await visit("/make");
  const office = (name) => readFileSync(new URL(`../../fixtures/office/${name}`, import.meta.url));
  await drop(page, "spelling.xls", office("spelling.xls"));
  await sees(page, ".fault", "Save it as .xlsx");
  await drop(page, "spelling.xlsx", office("spelling.xlsx"));
  await sees(page, ".chips li", "orbit café rock & roll TRUE comet");
  expect(await textOf(page, ".skipped li")).toContain("Line 1: Class 4B (a title)");
  await click(listForm(page), "Make the link");
  const pupil = await visit(await linkOn(page));
  await giveUp(pupil);
  expect(await textOf(pupil, ".answer")).toMatch(/^(ORBIT|CAFÉ|ROCK & ROLL|TRUE|COMET)$/);
});

test("a link to the balloons keeps them when it is found again, shared or dead", async () => {
  const page = await visit("/make");
  await page.getByLabel("Picture").selectOption("balloons");
  await click(listForm(page), "Make the link");
  const link = await linkOn(page);
  await page.reload();
  expect(server.url + (await page.locator(".owned a").getAttribute("href"))).toBe(link);

  const pupil = await visit(link, CLIPBOARD);
  await giveUp(pupil);
  expect((await copied(pupil, "Share")).split("\n").at(-1)).toBe(link);
  expect(await pupil.getByRole("link", { name: "Daily" }).getAttribute("href")).toBe(
    "/daily?picture=balloons",
  );
  await pupil.getByRole("link", { name: "Replay" }).click();
  expect(await pupil.getByRole("link", { name: "Play a game" }).getAttribute("href")).toBe(
    "/?picture=balloons",
  );
  await deleteLatest(page);
  await pupil.goto(link);
  await sees(pupil, ".notice", "no such page");
  expect(await pupil.locator(".picture.balloons").count()).toBe(1);
  await pupil.getByRole("link", { name: "Play a game" }).click();
  await pupil.waitForSelector(".table .picture.balloons");
});

test("a link goes from the page once its word is changed, or it is deleted", async () => {
  const page = await visit("/make");
  for (const undo of [() => page.getByLabel("Secret word").fill("yak"), () => deleteLatest(page)]) {
    await page.getByLabel("Secret word").fill("zebra");
    await page.keyboard.press("Enter");
    await linkOn(page);
    await undo();
    expect(await page.locator(".link-card").count()).toBe(0);
  }
});

test("a deleted file is not uploaded again with the next link", async () => {
  const page = await visit("/make");
  await choose(page, "private.txt", "one\ntwo");
  await sees(page, ".chips", "two");
  await deleteLatest(page);
  await click(listForm(page), "Make the link");
  await linkOn(page);
  expect((await storedIn(page, "owned")).items.map(({ name }) => name)).toEqual(["Everyday words"]);
});

test("a large file shows progress, and one that is no list, or too large, says why", async () => {
  const page = await visit("/make");
  await page.evaluate(() => {
    window.shares = [];
    new MutationObserver(() => shares.push(document.querySelector("progress")?.position)).observe(
      document.querySelector(".reading"),
      { childList: true, subtree: true, attributes: true },
    );
  });
  const words = await server.api.words("everyday");
  await choose(page, "course.txt", words.join("\n"));
  await sees(page, ".reading", `${words.length.toLocaleString("en")} words read`);
  expect(await page.evaluate(() => shares)).toEqual(expect.arrayContaining([0, -1]));
  expect(await page.locator(".warning").count()).toBe(0);

  await choose(page, "list.pdf", "%PDF-1.7\n\0\0");
  await sees(page, ".fault", "PDF");
  await choose(page, "huge.txt", "a".repeat(8 * 1024 * 1024 + 1));
  await sees(page, ".fault", "over 8 MB");
});

test("a superseded upload is deleted, unless its snippet was copied", async () => {
  const page = await visit("/make", CLIPBOARD);
  const latest = async () => (await storedIn(page, "owned")).items[0].id;
  await read(page, "one\ntwo");
  await sees(page, ".chips", "two");
  const superseded = await latest();
  await read(page, "three\nfour");
  await soon(() => statusOf(`/lists/${superseded}`)).toBe(404);

  const kept = await latest();
  expect(await copied(page, "Copy the snippet")).toContain(
    `<iframe src="${server.url}/embed?list=${kept}&amp;mode=hurtful"`,
  );
  await read(page, "five\nsix");
  await click(listForm(page), "Make the link");
  await linkOn(page);
  expect(await statusOf(`/lists/${kept}`)).toBe(200);
});

test("the preview plays the list, and follows the form", async () => {
  const page = await visit("/make");
  await read(page, "fox");
  await sees(page, ".chips", "fox");
  await page.getByLabel("Kind of snippet").selectOption("element");
  await page.getByLabel("Theme").selectOption("dark");
  expect(await page.getByLabel("Snippet for").inputValue()).toMatch(
    /<cheating-hangman list="\w+" mode="hurtful" theme="dark">/,
  );
  const preview = page.frameLocator("iframe").locator("[data-theme=dark]");
  for (const name of ["Play", "F", "O", "X"]) await click(preview, name);
  await sees(preview, ".outcome", "You won");
});

test("an owner comes back to play a list from the settings, and to delete what they made", async () => {
  const page = await visit("/make");
  await page.getByLabel("Paste your words").fill("fox");
  await click(listForm(page), "Make the link");
  await linkOn(page);
  const [challenge, list] = (await storedIn(page, "owned")).items;

  await page.goto("/");
  await click(page, "Settings");
  await page.getByLabel("Word list").selectOption(list.id);
  await click(page, "Start a new game");
  await sees(page, ".par", "Par 0");

  await page.goto("/make");
  for (const left of [1, 0]) {
    await page.getByRole("button", { name: "Delete", exact: true }).first().click();
    await click(page, "Delete for good");
    await soon(() => page.locator(".owned li").count()).toBe(left);
  }
  expect([await statusOf(`/challenges/${challenge.id}`), await statusOf(`/lists/${list.id}`)]).toEqual([
    404, 404,
  ]);
});
