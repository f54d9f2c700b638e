import { expect, onTestFinished, test } from "vitest";
import { PHONE, soon, useBrowser } from "../../support/browser.ts";
import { startNetwork } from "../../support/network.ts";
import { boardOf, gameIdOf, scoresOf, sees, storedIn, textOf, withStored } from "./player.ts";

const { server, visit } = useBrowser();

async function visitOver(path, { state = "up", ...options } = {}) {
  const network = Object.assign(await startNetwork(server.url), { state });
  onTestFinished(network.stop);
  const page = await visit(path, {
    baseURL: network.url,
    serviceWorkers: "allow",
    viewport: PHONE,
    ...options,
  });
  return { network, page };
}

const installed = (page, script = /./) =>
  soon(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL ?? "")).toMatch(script);

const keptFiles = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => new URL(url).pathname);
  });

/** Playwright's own wait sleeps for up to half a second between looks. */
const shows = (page, selector) => soon(() => page.locator(selector).count()).toBeGreaterThan(0);

/** A real press waits for frames to be drawn, which is most of its cost. Other files test pressing. */
const click = (page, name) =>
  page.locator(`button:text-is("${name}"), button[aria-label="${name}"]`).dispatchEvent("click");

async function giveUp(page) {
  await click(page, "Give up");
  await click(page, "Yes, give up");
  await shows(page, ".ending");
}

/** Takes a hint and plays it, and waits for the answer. */
async function playHint(page) {
  await click(page, "Hint");
  await shows(page, ".hinted");
  await page.locator(".hinted").dispatchEvent("click");
  await soon(() => page.locator(".hinted").count()).toBe(0);
}

/** The page that waits tries again at once on hearing of this. */
async function comeBack(page, network) {
  await sees(page, "main", "Waiting for the network");
  network.state = "up";
  await page.evaluate(() => dispatchEvent(new Event("online")));
}

/** Runs in the page. Types sooner than anything that loads after the first board could arrive. */
function typeOnFirstBoard(letters) {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".table") || sessionStorage.hasTyped) return;
    observer.disconnect();
    sessionStorage.hasTyped = true;
    for (const key of letters)
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }).observe(document, { childList: true, subtree: true });
}

const played = async (page) => (await storedIn(page, "games")).games.map(({ id, counted }) => [id, counted]);

test("after one visit it plays whole games with no network, and goes back to the server when it can", async () => {
  const short = { version: 2, mode: "helpful", minLength: 4, maxLength: 4, reveal: 2 };
  const { page, network } = await visitOver("/", { before: withStored({ settings: short }) });
  await installed(page);
  // Installing has cost the Worker nothing, and nothing of the Worker's is kept.
  expect(network.requests.filter((each) => !each.includes(" /static/"))).toEqual([
    "GET /",
    "POST /api/v1/games",
  ]);
  expect((await keptFiles(page)).filter((path) => !path.startsWith("/static/app/"))).toEqual([]);

  const manifest = await page.evaluate(async () => {
    const { icons, ...rest } = await (await fetch(document.querySelector("[rel=manifest]").href)).json();
    return { ...rest, icons: await Promise.all(icons.map(async ({ src }) => (await fetch(src)).status)) };
  });
  expect(manifest).toMatchObject({ name: "Cheating Hangman", display: "standalone", icons: [200, 200, 200] });

  network.state = "tunnel";
  await page.goto("/");
  // Left open, it would hold up every later request for that page.
  await soon(() => network.hanging.find(({ url }) => url === "/").socket.destroyed).toBe(true);
  network.state = "down";
  const id = await gameIdOf(page);
  await sees(page, ".subtitle", "Playing on this device");
  await page.keyboard.press("q");
  await click(page, "Hint");
  await shows(page, ".hinted");
  const shown = () => textOf(page, ".board, .wrong, .hinted");
  const before = await shown();
  await page.reload();
  expect([await gameIdOf(page), await shown()]).toEqual([id, before]);
  await click(page, "Settings");
  await sees(page, "dialog", "12 letters");
  await click(page, "Close");
  while ((await boardOf(page)).includes("_")) await playHint(page);
  await shows(page, ".confession");
  await click(page, "Share & more");
  await sees(page, "main", "Share");
  expect(await textOf(page, "main")).not.toMatch(/Replay|friend|connection/);
  expect((await scoresOf(page)).modes).toMatchObject({ helpful: { played: 1, stars: 1 } });

  await click(page, "Play again");
  await shows(page, ".table");
  const second = await gameIdOf(page);
  await page.goto(`/g/${"a".repeat(26)}`);
  expect(await page.title()).toBe("Waiting for the network");
  await page.goto("/daily");
  await comeBack(page, network);
  await sees(page, ".subtitle", "Daily puzzle");

  await page.goto("/");
  expect(await gameIdOf(page)).toBe(second);
  await giveUp(page);
  await click(page, "Play again");
  await shows(page, ".table");
  expect((await server.api.game(await gameIdOf(page))).status).toBe("playing");
  expect(network.requests.filter((each) => each.includes("device"))).toEqual([]);
});

test("a game is carried on from the same board, with the guesses that were never answered, and counts once", async () => {
  const { page: other, network } = await visitOver("/", {
    before: withStored({ settings: { version: 2, lives: 20 } }),
  });
  await installed(other);
  const id = await gameIdOf(other);
  await other.goto(`/g/${id}`);
  await playHint(other);
  await soon(async () => (await storedIn(other, "device")).seen.game).toMatchObject({ turns: 1, hints: 1 });
  const [board, before] = [await boardOf(other), await server.api.game(id)];
  const [first, second] = [..."zqxj"].filter((letter) => !before.guessed.includes(letter));

  const page = await other.context().newPage();
  network.state = "deaf";
  await page.addInitScript(typeOnFirstBoard, first + second);
  await page.goto("/");
  await sees(page, ".offer", "can go on without the server");
  network.state = "down";
  await page.reload();
  await soon(() => boardOf(page)).toBe(board);
  await click(page, "Carry on here");
  const turnsHere = async () =>
    (await storedIn(page, "device")).games[0]?.record.turns.map(({ guess }) => guess);
  await soon(turnsHere).toEqual([before.guessed.at(-1), first, second]);
  expect(await textOf(page, ".connection, .offer")).toBe("");
  await soon(() => gameIdOf(other)).toBe(`device_${id}`);
  await other.close();

  network.state = "up";
  network.requests.length = 0;
  await page.goto(`/g/${id}`);
  await sees(page, ".subtitle", "Playing on this device");
  await giveUp(page);
  await sees(page, ".confession", "I took over from the server after 1 guess");
  expect((await scoresOf(page)).modes.sly.played).toBe(1);
  expect(await played(page)).toEqual([
    [`device_${id}`, true],
    [id, true],
  ]);
  await page.goto("/g/device_unknown");
  await sees(page, "main", "This game is not on this device.");
  expect(network.requests.filter((each) => each.includes("/api/"))).toEqual([]);
});

test("on a spent quota even a first visit plays, and a fair host’s game is not carried on", async () => {
  const before = withStored({ settings: { version: 2, mode: "normal" } });
  const { page, network } = await visitOver("/", { state: "quota", before });
  await sees(page, ".subtitle", "Playing on this device");
  await installed(page);
  await giveUp(page);
  network.state = "up";
  await click(page, "Play again");
  await shows(page, ".table");
  await playHint(page);
  const board = await boardOf(page);

  network.state = "no-worker";
  await page.reload();
  await sees(page, ".offer", "This game needs the server");
  expect(await boardOf(page)).toBe(board);
  await click(page, "New game here");
  await sees(page, ".subtitle", "Playing on this device");
});

test("a deploy comes at the next opening, an open page keeps its parts, and only the language in use is kept", async () => {
  const { page, network } = await visitOver("/");
  await installed(page);
  const old = await keptFiles(page);
  network.isDeployed = true;
  const next = await page.context().newPage();
  await next.goto("/?locale=fr");
  await installed(page, /fr\.js/);
  await click(page, "Settings");
  await sees(page, "dialog", "Theme");

  network.state = "down";
  const last = await page.context().newPage();
  await Promise.all([page.close(), next.close()]);
  await last.goto("/");
  await sees(last, ".subtitle", "Partie sur cet appareil");
  const scripts = (paths) => paths.filter((path) => /\/(game|waiting)-/.test(path));
  await soon(async () => scripts(await keptFiles(last)).filter((path) => old.includes(path))).toEqual([]);
  expect((await keptFiles(last)).filter((path) => path.endsWith(".json"))).toHaveLength(1);
});

test("the widget installs nothing, and a lesson only the page that waits for the network", async () => {
  const { page, network } = await visitOver("/embed");
  await click(page, "Play");
  await giveUp(page);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistration())).toBeUndefined();
  expect(await page.locator("link[rel=manifest]").count()).toBe(0);

  const { id } = await server.api.createChallenge({ entries: [{ word: "fox" }, { word: "owl" }] });
  await page.goto(`/c/${id}`);
  await page.locator(".welcome h2").click();
  await installed(page);
  expect((await keptFiles(page)).join()).not.toMatch(/engine|common|game-/);
  network.state = "down";
  await page.clock.install();
  await page.reload();
  await sees(page, "main", /^Waiting for the network.*answers\.$/);
  // The browser hears nothing of this cut's end, and a try that is never answered must not hold up the next.
  network.state = "tunnel";
  await page.clock.runFor(4000);
  await soon(() => network.hanging.map(({ method }) => method)).toContain("HEAD");
  network.state = "up";
  await page.clock.runFor(4000);
  await shows(page, ".welcome");
});
