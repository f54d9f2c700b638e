import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hashText } from "../../../engine/random.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const SITE = "https://hangman.example";
const frozen = (name) => JSON.parse(readFileSync(`test/fixtures/browser/${name}.json`, "utf8"));
const KEYS = frozen("owned-2").items.map(({ size: _, ...key }) => key);

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const idFor = (seed) => Array.from({ length: 26 }, (_, nth) => DIGITS[hashText(seed, nth) % 62]).join("");
const TOPICS = "Animals,Weather,Silent letters,Verbs,The Romans,Space,Prefixes,Food,Rivers".split(",");
const lessons = (length) =>
  Array.from({ length }, (_, nth) => ({
    kind: "challenge",
    id: idFor(`id ${nth}`),
    token: idFor(`token ${nth}`),
    name: `Week ${nth % 39}: ${TOPICS[nth % TOPICS.length]}`,
    date: new Date(Date.UTC(2027, 0, -3 * nth)).toISOString().slice(0, 10),
  }));

/** A browser's cookies for one site. The requests go to the test's own runtime, whatever the address. */
function browserAt(site = SITE, jar = {}) {
  const headers = () => ({
    Cookie: Object.entries(jar)
      .map((pair) => pair.join("="))
      .join("; "),
  });
  async function sync(items = [], removed = [], more = {}) {
    const response = await server.miniflare.dispatchFetch(`${site}/keys`, {
      method: "POST",
      headers: { ...headers(), "Content-Type": "application/json", ...more },
      body: JSON.stringify({ items, removed, digest: "abc" }),
    });
    const cookies = response.headers.getSetCookie();
    for (const [, name, value] of cookies.map((line) => line.match(/^(.*?)=(.*?);/))) {
      if (value) jar[name] = value;
      else delete jar[name];
    }
    const text = await response.text();
    return { response, cookies, restored: response.ok ? JSON.parse(text).restored : undefined };
  }
  async function digestOn(path) {
    const page = await server.miniflare.dispatchFetch(site + path, { headers: headers() });
    return (await page.text()).match(/name="keys-digest" content="(.*?)"/)?.[1];
  }
  return { jar, sync, digestOn, restored: async () => (await sync()).restored };
}

test("keys come back whole, less those that were removed, and a sender’s are merged with the rest", async () => {
  const browser = browserAt();
  const [first, second, third] = KEYS;
  const renamed = { ...first, name: "“Été”; 🦊=1" };
  await browser.sync([first, second]);
  expect((await browser.sync([renamed, third])).restored).toEqual([second]);
  expect((await browser.sync([], [third.id])).restored).toEqual([renamed, second]);
  await browser.sync([], [first.id, second.id]);
  expect([await browser.restored(), browser.jar]).toEqual([[], {}]);
});

test("version 1 of the cookies opens whole, and a later version is left alone", async () => {
  const { cookies } = frozen("key-cookies-1");
  expect(await browserAt(SITE, { ...cookies }).restored()).toEqual(KEYS);
  const later = await browserAt(SITE, { ...cookies, "__Host-keys": "2.more" }).sync(KEYS);
  expect([later.response.status, later.cookies]).toEqual([409, []]);
});

test("a hundred lessons fit in 8 KB with every key, and of more the latest are kept", async () => {
  const bare = (keys) => keys.map(({ name: _, ...key }) => key);
  for (const [made, least] of [
    [100, 100],
    [200, 120],
  ]) {
    const browser = browserAt();
    const { cookies } = await browser.sync(lessons(made));
    expect(Math.max(...cookies.map(({ length }) => length))).toBeLessThan(4093);
    expect(JSON.stringify(browser.jar).length).toBeLessThan(8000);
    const restored = await browser.restored();
    expect(restored.length).toBeGreaterThanOrEqual(least);
    expect(bare(restored)).toEqual(bare(lessons(restored.length)));
  }
});

test.each([
  [SITE, ["keys-0 /keys", "keys-1 /keys", "__Host-keys /"], true],
  ["http://192.168.1.7:8787", ["keys8787-0 /keys", "keys8787-1 /keys", "keys8787 /"], false],
])(
  "at %s the keys are sent to their own route alone, and no script reads them",
  async (site, paths, isSecure) => {
    const { cookies } = await browserAt(site).sync(lessons(100));
    expect(
      cookies.map((line) =>
        line
          .match(/^(.*?)=.*Path=(.*?);/)
          .slice(1)
          .join(" "),
      ),
    ).toEqual(paths);
    for (const line of cookies) {
      expect(line).toMatch(/Max-Age=34560000;.*HttpOnly;.*SameSite=Lax/);
      expect(line.includes("; Secure")).toBe(isSecure);
    }
  },
);

test("a page is told the digest, which matches none while there is more to restore; the widget is not", async () => {
  const browser = browserAt();
  expect(await browser.digestOn("/")).toBeUndefined();
  await browser.sync(KEYS);
  expect([await browser.digestOn("/make"), await browser.digestOn("/embed")]).toEqual(["abc", undefined]);
  await browser.sync();
  expect(await browser.digestOn("/")).toBe("restored");
  browser.jar["__Host-keys"] = '1."><b>.a';
  expect(await browser.digestOn("/")).toBeUndefined();
});

test("what a form could send is refused, as are bad keys, and no preflight is allowed", async () => {
  const browser = browserAt();
  for (const [status, ...request] of [
    [403, KEYS, [], { "Content-Type": "text/plain" }],
    [403, KEYS, [], { "Content-Type": "text/plain; application/json" }],
    [400, [{ id: 7 }]],
    [400, lessons(201)],
  ]) {
    const { response, cookies } = await browser.sync(...request);
    expect([response.status, cookies]).toEqual([status, []]);
  }
  const preflight = await fetch(`${server.url}/keys`, { method: "OPTIONS" });
  for (const { headers } of [preflight, (await browser.sync(KEYS)).response])
    expect(headers.get("Access-Control-Allow-Origin")).toBeNull();
});

test("cookies that the marker does not seal are ignored, and replaced", async () => {
  const [browser, neighbour] = [browserAt(), browserAt()];
  await Promise.all([browser.sync(KEYS), neighbour.sync(lessons(1))]);
  Object.assign(browser.jar, { "keys-0": neighbour.jar["keys-0"], keys: neighbour.jar["__Host-keys"] });
  expect((await browser.sync(KEYS)).restored).toEqual([]);
  expect(await browser.restored()).toEqual(KEYS);
});
