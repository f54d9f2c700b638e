import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { soon, useBrowser } from "../../support/browser.ts";
import { click, gameIdOf, sees, storedIn } from "./player.ts";

const { server, visit } = useBrowser();

const syncedBy = async (page, action) =>
  (await Promise.all([page.waitForResponse("**/keys"), action()]))[0].finished();
const idsIn = async (page) => (await storedIn(page, "owned"))?.items.map(({ id }) => id);

async function makeChallenge(page, word) {
  await page.getByLabel("Secret word").fill(word);
  await page.keyboard.press("Enter");
  await page.waitForSelector(".link-card .link");
  return page.url().match(/\/c\/(\w+)/)[1];
}

/** What Safari does after seven days: all that scripts can reach goes, and the server's cookies stay. */
async function erase(page) {
  await page.goto("/robots.txt");
  expect(await page.evaluate(() => document.cookie)).toBe("");
  await page.evaluate(() => localStorage.clear());
}

/** Opens a page with these keys in storage, as an earlier release left them. */
async function visitWith(owned) {
  const page = await visit("/robots.txt");
  await page.evaluate((text) => localStorage.setItem("cheating-hangman:owned", text), owned);
  await syncedBy(page, () => page.goto("/"));
  return page;
}

test("keys outlive each erasure, and one whose challenge was deleted does not come back", async () => {
  const page = await visit("/make");
  const first = await makeChallenge(page, "otter");
  await page.goto("/make");
  const second = await makeChallenge(page, "zebra");
  await page.waitForLoadState("networkidle");
  await syncedBy(page, async () => {
    await click(page, "Delete");
    await click(page, "Delete for good");
  });
  await soon(() => idsIn(page)).not.toContain(second);

  await erase(page);
  await page.goto("/");
  await soon(() => idsIn(page)).toEqual([first]);
  await erase(page);
  await page.goto(`/c/${first}/owner`);
  await page.waitForSelector(".link-card .link");
  await erase(page);
  await page.goto(`/c/${first}`);
  await page.waitForSelector(`a[href^="/c/${first}/owner#"]`);
  await erase(page);
  await page.goto("/make");
  await sees(page, ".owned", /otter/i);
});

test.each([1, 2])("keys that were stored in version %i are backed up at the next visit", async (version) => {
  const owned = readFileSync(`test/fixtures/browser/owned-${version}.json`, "utf8");
  const page = await visitWith(owned);
  await erase(page);
  await page.goto("/");
  await soon(async () => (await storedIn(page, "owned"))?.items).toEqual(
    JSON.parse(owned).items.map(({ size: _, ...key }) => key),
  );
});

test("a player makes no request for keys, nor does an owner whose keys have not changed", async () => {
  const owner = await visitWith(readFileSync("test/fixtures/browser/owned-2.json", "utf8"));
  for (const [page, cookies] of [
    [await visit("/robots.txt"), /^$/],
    [owner, /^keys\d+=[\w.]{1,50}$/],
  ]) {
    const requests = [];
    page.on("request", (request) => requests.push(request));
    await page.goto("/", { waitUntil: "networkidle" });
    await gameIdOf(page);
    expect(requests.filter((request) => request.url().endsWith("/keys"))).toEqual([]);
    const sent = await Promise.all(requests.map((request) => request.headerValue("Cookie")));
    expect([...new Set(sent)].join("")).toMatch(cookies);
  }
});

test("a page on another port of the same host can neither read the keys nor change them", async () => {
  const owned = readFileSync("test/fixtures/browser/owned-1.json", "utf8");
  const page = await visitWith(owned);
  const cookies = await page.context().cookies();
  const other = createServer((_, response) => response.end("Another site"));
  await new Promise((resolve) => other.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void other.close());
  await page.goto(`http://127.0.0.1:${other.address().port}`);
  const body = JSON.stringify({
    items: [],
    removed: JSON.parse(owned).items.map(({ id }) => id),
    digest: "a",
  });
  for (const type of ["application/json", "text/plain"]) {
    const request = { method: "POST", credentials: "include", headers: { "Content-Type": type }, body };
    const answer = page.evaluate(([url, options]) => fetch(url, options), [`${server.url}/keys`, request]);
    await expect(answer).rejects.toThrow("Failed to fetch");
  }
  expect(await page.context().cookies()).toEqual(cookies);
});

test("a key that a full storage refused is saved later, beside those of another tab", async () => {
  const page = await visit("/make");
  await page.evaluate(() => {
    for (let size = 2 ** 23, nth = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler ${nth++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const unsaved = await makeChallenge(page, "otter");
  expect(await idsIn(page)).toBeUndefined();

  // With no backup to restore it from, the first key can only come from the tab that made it.
  await page.waitForLoadState("networkidle");
  await page.context().route("**/keys", (route) => route.abort());
  const other = await page.context().newPage();
  await other.goto("/make");
  await other.evaluate(() => localStorage.clear());
  const saved = await makeChallenge(other, "zebra");
  expect(await idsIn(other)).toEqual([saved]);

  await soon(() => idsIn(page)).toEqual([saved]);
  await click(page, "Edit");
  await soon(async () => (await idsIn(other)).toSorted()).toEqual([saved, unsaved].toSorted());
});
