import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PHONE, soon, useBrowser } from "../../support/browser.ts";
import { ENTRIES, openClass, playAs } from "../../support/class.ts";
import { seat } from "../../support/room.ts";
import { CLIPBOARD, click, copied, deliver, sees, textOf } from "./player.ts";

const { server, visit } = useBrowser();
const pick = (view, name) => view.getByRole("button", { name }).click();
const follow = (view, name) => view.getByRole("link", { name }).click();
const dialog = (page) => page.locator("dialog[open]");

/** All that a browser would show the next person of this one. */
const traces = (page) =>
  page.evaluate(() =>
    JSON.stringify([location.href, history.state, localStorage, sessionStorage, document.cookie]),
  );

test("a teacher makes a class, adds lessons, reads the grid and replaces a leaked link", async () => {
  const { api } = server;
  const page = await visit("/make", CLIPBOARD);
  await click(page, "Make a class");
  await dialog(page).getByLabel("Title").fill("Year 4");
  await dialog(page).getByLabel("Names").fill("1. Wren\n2. <b>Otter</b>\n\n3. Heron");
  await click(page, "Make the class");
  await sees(page, ".owner-top", /3 pupils · 0 lessons/);
  const [, id, token] = page.url().match(/class\/(.+)\/owner#(.+)/);

  const old = await api.createChallenge({
    entries: ENTRIES,
    title: "Week 1",
    picture: "balloons",
    maxHints: 0,
  });
  await follow(page, "New lesson");
  await page.getByText("Copy in an existing lesson").click();
  await page.getByLabel("Its private link").fill(`${old.url}/owner#${old.deleteToken}`);
  await click(page, "Copy it in");
  await soon(() => page.getByLabel("Title").inputValue()).toBe("Week 1");
  await click(page, "Add the lesson");
  await sees(page, ".builder", /Nobody has begun “Week 1”/);

  const { pupils, lessons } = await api.classOverview(id, token);
  await playAs(server, pupils[0], lessons[0], { frog: "given-up" });
  await click(page, "Revise");
  await click(page, "Add the lesson");
  await sees(page, ".done", /list: frog\./);
  await click(page, "67%");
  await sees(page, "dialog[open]", /Week 1.*frog\s*Given up/s);
  await page.keyboard.press("Escape");
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, "Download for Excel")]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(
    /Name,Week 1,"Revision, .*\r\n<b>Otter<\/b>,,\r\nHeron,,\r\nWren,67,/,
  );

  await follow(page, "New lesson");
  await soon(() => page.getByLabel("Picture").inputValue()).toBe("balloons");
  await page.goBack();
  await follow(page, "Week 1");
  const copyLink = new URL(await copied(page, "Copy the “take a copy” link"));
  expect(copyLink.href).not.toMatch(new RegExp(`${id}|${token}|${lessons[0].id}`));
  const colleague = await visit(copyLink.pathname + copyLink.search);
  await click(colleague, "Make the link");
  await sees(colleague, ".owner-top", /Week 1\s*3 words/);

  await follow(page, "Back to the class");
  await click(page, "Replace the link");
  await sees(page, "dialog[open]", /every card stops working/);
  await click(page, "Replace the link and every card");
  await page.waitForSelector(".cards li");
  const after = await api.classOverview(id, token);
  const printed = (await textOf(page, ".cards")).replaceAll(" ", "");
  for (const { code } of after.pupils) expect(printed).toContain(code);
  expect(after.pupils[0].code).not.toBe(pupils[0].code);
  const loadedFrom = await page.evaluate(() => performance.getEntriesByType("navigation")[0].name);
  for (const address of [page.url(), loadedFrom]) expect(address).toMatch(/\/class\/cards$/);

  await page.goto(new URL("/make", page.url()).href);
  await follow(page, /Year 4/);
  await sees(page, ".grid", /Wren\s*not begun\s*67%/);
  const addressesAfter = (name) =>
    page.evaluate(
      (name) => dispatchEvent(new Event(name)) && [location, ...document.links].map(String),
      name,
    );
  const onScreen = await addressesAfter("afterprint");
  expect(`${await addressesAfter("beforeprint")}`).not.toContain(token);
  expect(await addressesAfter("afterprint")).toEqual(onScreen);

  // Typed names outlast Escape, an edit made elsewhere stays, and neither a lost answer nor a second Save adds anybody twice.
  await click(page, "Edit the class");
  await dialog(page).getByLabel("Add pupils").fill("O’Neil, Cara");
  await page.keyboard.press("Escape");
  await click(page, "Edit the class");
  await api.editClass(id, token, { title: "Year 5" });
  const lost = new Promise((resolve) => page.route(`**/classes/${id}`, resolve, { times: 1 }));
  await click(page, "Save");
  await deliver(await lost);
  await page.keyboard.press("Escape");
  await click(page, "Edit the class");
  await click(page, "Save");
  expect(await dialog(page).getByLabel("Add pupils").isEditable()).toBe(false);
  const retried = new Promise((resolve) => page.route(`**/classes/${id}`, resolve, { times: 1 }));
  await (await lost).abort();
  await sees(page, "dialog .connection", "No connection");
  await (await retried).continue();
  await sees(page, ".cards", /^\s*O'Neil, Cara\s*Year 5/);
  expect((await api.classOverview(id, token)).pupils).toHaveLength(4);
});

test("a pupil goes on at home from a shared tablet, which keeps nothing of them", async () => {
  const { api } = server;
  const made = await openClass(server, ["Otter", "Heron"], { entries: ENTRIES, title: "Week 1" });
  await api.editClass(...made.owner, { display: { smallLetters: true, abcKeys: true } });
  const [otter] = made.pupils;
  const tablet = await visit(`/class/${made.id}`, {
    viewport: PHONE,
    before: (page) => page.clock.install(),
  });
  await click(tablet, "Otter");
  await pick(tablet, "Week 1");
  await sees(tablet, ".keyboard", /^a\s*b\s*c\s*d/);
  await tablet.keyboard.type("z");
  await tablet.waitForSelector(".key.miss");
  expect(await tablet.locator("a[href]").count()).toBe(0);
  const player = await api.enterLesson(otter.code, made.lesson.id);
  const game = await api.nextGame(player.id);
  await soon(() => traces(tablet)).not.toMatch(new RegExp(`${otter.code}|${player.id}|${game.id}|Otter`));
  await tablet.goBack();
  await pick(tablet, "Week 1");
  await tablet.waitForSelector(".key.miss");
  await tablet.clock.fastForward("03:10");
  await sees(tablet, "h2", "Tap your name");
  await soon(() => tablet.locator("[role=log]").textContent()).toBe("");

  await click(tablet, "Otter");
  await sees(tablet, "h2", "Hello, Otter");
  await tablet.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await sees(tablet, "h2", "Tap your name");

  const home = await visit(`/p#${otter.code}`, { viewport: PHONE });
  await sees(home, "h2", "Hello, Otter");
  expect(await traces(home)).not.toContain(otter.code);
  await home.getByLabel("Remember me here").check();
  await home.goto(made.lesson.url);
  await click(home, "Otter");
  await home.waitForSelector(".key.miss[data-letter=z]");

  const { pupils } = await api.replaceCard(made.id, otter.key, made.ownerToken);
  await home.keyboard.type("q");
  await sees(home, "[role=alert]", /ask your teacher for a new card/);
  expect(await traces(home)).not.toContain(otter.code);
  await home.getByLabel("The code on your card").fill(pupils[0].code.toLowerCase().replace(/.{4}/g, "$& "));
  await click(home, "Go");
  await home.waitForSelector(".key.miss[data-letter=z]");

  const room = await api.createRoom({ challenge: made.lesson.id, style: "race" }, made.ownerToken);
  await tablet.goto(new URL(`/r/${room.code}`, made.url).href);
  await click(tablet, "Heron");
  await sees(tablet, ".member-bar", /Heron/);
  expect(await tablet.evaluate(() => JSON.stringify(localStorage))).not.toContain("Heron");
  const owner = await seat(server, room.code, room.ownerToken);
  expect(owner.state.smallLetters).toBe(true);
  await tablet.clock.fastForward("11:00");
  owner.send("start");
  await tablet.waitForSelector(".keyboard");
  await tablet.clock.fastForward("04:10");
  await sees(tablet, "h2", "Tap your name");
  await click(tablet, "Otter");
  await sees(tablet, ".member-bar", /Otter/);
  owner.send("end");
  await tablet.waitForSelector("a[href]");
  expect(
    await tablet.locator("a[href]").evaluateAll((links) => links.map(({ pathname }) => pathname)),
  ).toEqual(["/p"]);
  await tablet.clock.fastForward("03:10");
  await sees(tablet, "h2", "Tap your name");

  const replaced = await api.replaceLink(...made.owner);
  await tablet.goto(new URL("/p", made.url).href);
  await sees(tablet, "[role=alert]", /Ask your teacher for the new one/);
  await tablet.getByLabel("The code on your card").fill(replaced.pupils[0].code);
  await click(tablet, "Go");
  await sees(tablet, "h2", "Hello, Otter");
  expect(await tablet.getByLabel("Remember me here").count()).toBe(0);
});
