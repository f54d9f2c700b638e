import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { DEFAULT_GAME } from "../../protocol/default-game.ts";
import { parseSent } from "../../site/features/ending/sent.ts";
import { parsePlayers } from "../../site/features/lesson/players.ts";
import { parseDevice } from "../../site/features/offline/store.ts";
import { parseUnsent } from "../../site/features/play/unsent.ts";
import { parsePupils } from "../../site/features/pupil/device.ts";
import { parseIdentities } from "../../site/features/room/identities.ts";
import { Importer } from "../../site/features/statistics/importer.ts";
import { parseGames } from "../../site/features/statistics/known-games.ts";
import {
  addResult,
  addVerdict,
  bestDailyStreak,
  dailyStreak,
  parseStatistics,
  statisticsStore,
  sumIn,
} from "../../site/features/statistics/statistics.ts";
import { merge, readExport, writeExport } from "../../site/features/statistics/statistics-file.ts";
import { parseOwned } from "../../site/lib/owned.ts";
import { parseSettings, settingsStore } from "../../site/lib/settings.ts";
import { createStore } from "../../site/lib/store.ts";
import { parseDrafts } from "../../site/pages/builder/draft/stored-drafts.ts";
import { parseStoredCheat } from "../../site/pages/cheat/store.ts";

const frozen = (name, version = 1) =>
  JSON.parse(readFileSync(new URL(`../fixtures/browser/${name}-${version}.json`, import.meta.url), "utf8"));

/** A value in which any part may have turned to rubbish. */
function spoiled(value) {
  if (typeof value !== "object" || value === null) return fc.oneof(fc.constant(value), fc.jsonValue());
  const parts = Object.entries(value).map(([key, part]) => [key, fc.oneof(spoiled(part), fc.jsonValue())]);
  return Array.isArray(value)
    ? fc.tuple(...parts.map(([, part]) => part))
    : fc.record(Object.fromEntries(parts));
}

const english = (statistics) => sumIn(statistics, "en");
/** Versions 1 and 2 also stored their sum, at the top. */
const withEnglishSum = (raw) => ({ ...parseStatistics(raw), ...english(parseStatistics(raw)) });

const SAMPLES = [
  ["settings", 2, parseSettings],
  ["settings-keys", 2, parseSettings],
  ["games", 1, parseGames],
  ["statistics", 1, withEnglishSum],
  ["statistics", 2, withEnglishSum],
  ["statistics", 3, parseStatistics],
  ["owned", 1, parseOwned],
  ["owned", 2, parseOwned],
  ["owned-removed", 2, parseOwned],
  ["owned", 3, parseOwned],
  ["pupils", 1, parsePupils],
  ["drafts", 1, parseDrafts],
  ["rooms", 1, (raw) => parseIdentities(raw, frozen("rooms").seats[0].at)],
  ["players", 1, parsePlayers],
  ["sent", 1, parseSent],
  ["unsent", 1, parseUnsent],
  ["cheat", 1, parseStoredCheat],
  ["device", 1, parseDevice],
];

test.each([["settings", 1, parseSettings], ...SAMPLES])(
  "rubbish in %s of version %i becomes a value that can be saved and read back",
  (name, version, parse) => {
    fc.assert(
      fc.property(spoiled(frozen(name, version)), (raw) => {
        // As it would come out of storage, which holds no -0.
        const value = parse(JSON.parse(JSON.stringify(raw)));
        expect(parse(JSON.parse(JSON.stringify(value)))).toEqual(value);
      }),
    );
  },
);

test.each(SAMPLES)("%s of version %i open with nothing lost", (name, version, parse) => {
  expect({ ...parse(frozen(name, version)), version }).toMatchObject(frozen(name, version));
});

test("a damaged item or field costs only itself", () => {
  const [first, second, third] = frozen("owned", 2).items;
  const items = [{ ...first, size: "many" }, null, { ...second, token: 7 }, third];
  expect(parseOwned({ items, removed: 7 }).items).toEqual([{ ...first, size: undefined }, third]);
  expect(parseSettings({ version: 2, mode: "rude", theme: "dark" })).toEqual({ version: 2, theme: "dark" });

  const { lesson } = frozen("drafts").drafts;
  const drafts = { word: 7, lesson: { ...lesson, rows: [null, ...lesson.rows] } };
  expect(parseDrafts({ drafts }).drafts).toEqual({ lesson });

  const { modes, daily } = frozen("statistics");
  const damaged = { modes: { ...modes, sly: "x" }, verdicts: null, daily: { ...daily, "2026-12-01": 7 } };
  expect(english(parseStatistics(damaged))).toMatchObject({ modes, daily, verdicts: { made: 0 } });
});

describe("a store", () => {
  afterEach(() => vi.unstubAllGlobals());

  function useStorage() {
    const texts = new Map();
    const storage = {
      isFull: false,
      getItem: (key) => texts.get(key) ?? null,
      setItem(key, text) {
        if (storage.isFull) throw new DOMException("Full", "QuotaExceededError");
        texts.set(key, text);
      },
    };
    vi.stubGlobal("localStorage", storage);
    return storage;
  }
  const parseNotes = ({ notes = [] }) => ({ version: 1, notes });
  const openTab = (parse = parseNotes) => createStore("notes", parse);
  const add = (tab, note) => tab.update(({ notes }) => notes.push(note));

  test("parses again only when the stored text has changed, and its value cannot be changed", () => {
    useStorage();
    const parse = vi.fn(parseNotes);
    const tab = openTab(parse);
    expect(tab.read()).toBe(tab.read());
    add(openTab(), "a");
    expect(() => tab.read().notes.push("b")).toThrow(TypeError);
    expect([tab.read().notes, parse.mock.calls.length]).toEqual([["a"], 2]);
  });

  test("loses no tab’s change and repeats none, whichever writes fail", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(2), fc.boolean())), (steps) => {
        const storage = useStorage();
        const tabs = [openTab(), openTab(), openTab()];
        const all = [...steps, [0, false], [1, false], [2, false]];
        for (const [note, [tab, isFull]] of all.entries()) {
          storage.isFull = isFull;
          add(tabs[tab], note);
          expect(tabs[tab].read().notes).toContain(note);
        }
        expect(
          openTab()
            .read()
            .notes.toSorted((a, b) => a - b),
        ).toEqual([...all.keys()]);
      }),
    );
  });

  test("writes nothing for a change that changes nothing, which could undo a write that it has not seen yet", () => {
    const storage = useStorage();
    const [first, second] = [openTab(), openTab()];
    add(first, "a");
    const earlier = storage.getItem("cheating-hangman:notes");
    add(first, "b");
    vi.spyOn(storage, "getItem").mockReturnValueOnce(earlier);
    second.update(({ notes }) => notes.sort());
    expect([first.read().notes, second.isSaved()]).toEqual([["a", "b"], true]);
  });

  test("never overwrites a later release’s version, and keeps its changes for the visit", () => {
    const storage = useStorage();
    const later = '{"version":2,"notes":["a"],"more":true}';
    storage.setItem("cheating-hangman:notes", later);
    const tab = openTab();
    add(tab, "b");
    expect([tab.read().notes, storage.getItem("cheating-hangman:notes")]).toEqual([["a", "b"], later]);
  });

  test("keeps another tab’s games when an import could not be saved at first", async () => {
    const storage = useStorage();
    storage.isFull = true;
    await new Importer().load(new Blob([JSON.stringify(frozen("statistics"))]));
    storage.isFull = false;
    createStore("statistics", parseStatistics).update((statistics) => play(statistics, "WW"));
    statisticsStore.update((statistics) => play(statistics, "L"));
    expect(english(JSON.parse(storage.getItem("cheating-hangman:statistics"))).modes).toMatchObject({
      sly: { played: 3 },
      ruthless: { played: 4 },
    });
  });
});

describe("settings of version 1", () => {
  const untouched = {
    version: 1,
    mode: "hurtful",
    list: "everyday",
    length: null,
    lives: "auto",
    showCount: false,
    xray: false,
    picture: "gallows",
    theme: "auto",
  };

  test("with nothing chosen, the default game is played", () => {
    expect(settingsStore.read()).toMatchObject(DEFAULT_GAME);
  });

  test("every choice survives", () => {
    const { length, ...rest } = frozen("settings");
    expect(parseSettings(frozen("settings"))).toEqual({
      ...rest,
      version: 2,
      minLength: length,
      maxLength: length,
    });
  });

  test.each([
    [{}, {}],
    [{ theme: "dark" }, { theme: "dark" }],
    [
      { mode: "evil", lives: 17 },
      { mode: "evil", lives: 17 },
    ],
    [{ list: "mine" }, { list: "mine", minLength: null, maxLength: null }],
    [{ length: 19 }, { list: "everyday", minLength: 19, maxLength: 19 }],
  ])("of the defaults and %j, the choices are %j", (changed, choices) => {
    expect(parseSettings({ ...untouched, ...changed })).toEqual({ version: 2, ...choices });
  });

  test("an old default is a choice once it is made anew", () => {
    const chosen = { version: 2, mode: "hurtful", showCount: false };
    expect(parseSettings(chosen)).toEqual(chosen);
  });
});

describe("statistics", () => {
  test.each([
    ["2026-12-08", 2],
    ["2026-12-09", 0],
    ["2026-12-10", 1],
    ["2026-12-11", 1],
    ["2026-12-12", 0],
  ])("on %s the streak is %i", (today, streak) => {
    expect(dailyStreak(frozen("statistics"), today)).toBe(streak);
  });

  test("a streak runs over the end of a year", () => {
    const won = { won: true, misses: 0 };
    const statistics = { daily: { "2027-01-01": won, "2026-12-31": won, "2026-12-29": won } };
    expect([dailyStreak(statistics, "2027-01-01"), bestDailyStreak(statistics)]).toEqual([2, 2]);
  });

  test("a loss ends a run and keeps the best", () => {
    expect(english(browserWith("WWLW")).modes.sly).toMatchObject({
      played: 4,
      won: 3,
      misses: 4,
      streak: 1,
      bestStreak: 2,
    });
  });

  test("an old puzzle has a result, but joins no streak", () => {
    const statistics = english(
      play(parseStatistics(frozen("statistics")), "W", "ruthless", "2026-12-06", { late: true }),
    );
    expect([
      statistics.daily["2026-12-06"].misses,
      bestDailyStreak(statistics),
      dailyStreak(statistics, "2026-12-08"),
    ]).toEqual([1, 2, 2]);
  });

  test("a run goes on from version 1", () => {
    const statistics = play(parseStatistics(frozen("statistics")), "WW", "ruthless");
    expect(english(statistics).modes.ruthless).toMatchObject({
      played: 6,
      won: 5,
      misses: 24,
      streak: 3,
      bestStreak: 3,
    });
  });

  test.each([
    ["statistics", 1],
    ["statistics", 2],
    ["statistics-export", 1],
  ])("%s of version %i are English, keep their beaten hosts and gain no stars", (name, version) => {
    const statistics = imported(browserWith(""), writeExport(parseStatistics(frozen(name, version))));
    const { modes, daily, recent } = english(statistics);
    expect(modes.ruthless).toMatchObject({ beaten: true, stars: 0, rungWins: 0 });
    expect([modes.mystery.beaten, recent, Object.values(daily).filter(({ stars }) => stars)]).toEqual([
      undefined,
      [],
      [],
    ]);
    expect(sumIn(statistics, "es").modes).toEqual({});
  });

  test("a win of today does not pass for an old one", () => {
    expect(
      english(imported(browserWith(""), writeExport(browserWith("W")))).modes.sly.beaten,
    ).toBeUndefined();
  });

  test("each language has its own scores, puzzles and streak, after an import too", () => {
    const own = browserWith("W", "ruthless", "2026-12-10");
    play(own, "L", "ruthless", "2026-12-10", { lang: "pt" });
    play(own, "W", "sly", undefined, { lang: "pt-BR" });
    const statistics = imported(browserWith(""), writeExport(own), writeExport(own));
    const [en, pt] = ["en", "pt"].map((lang) => sumIn(statistics, lang));
    expect([en, pt].map((scores) => dailyStreak(scores, "2026-12-10"))).toEqual([1, 0]);
    expect([en.modes.sly, pt.modes.sly.played, pt.modes.ruthless.played]).toEqual([undefined, 1, 1]);
  });

  test("a game that two tabs report counts once", () => {
    const { modes, recent } = english(browserWith("WW", "sly", undefined, { key: 7, isRungWin: true }));
    expect([modes.sly, recent.length]).toMatchObject([{ played: 1, stars: 3, rungWins: 1 }, 1]);
  });
});

/** Plays a game for each letter: W wins and L loses. */
function play(statistics, games, mode = "sly", date = undefined, more = {}) {
  for (const game of games) {
    const [won, key] = [game === "W", gameCount++];
    addResult(statistics, {
      key,
      at: key,
      lang: "en",
      mode,
      won,
      misses: 1,
      stars: won ? 3 : 0,
      date,
      ...more,
    });
  }
  return statistics;
}
let [browserCount, gameCount] = [0, 0];
const browserWith = (...games) => play(parseStatistics({ own: `browser-${browserCount++}` }), ...games);
function asVersion1(statistics) {
  const { modes, verdicts, daily } = english(statistics);
  const isNew = (name) => ["stars", "rungWins"].includes(name);
  return JSON.stringify({ version: 1, modes, verdicts, daily }, (name, value) =>
    isNew(name) ? undefined : value,
  );
}
const imported = (own, ...files) =>
  files.reduce((held, file) => merge(held, readExport(file)).statistics, own);

describe("an import", () => {
  test.each([
    ["today’s", writeExport],
    ["version 1", asVersion1],
  ])("of a %s file adds up, keeps the best run, and counts only what is new", (_name, write) => {
    const other = browserWith("WLLW");
    const first = write(other);
    const own = imported(browserWith("WWW"), first, first);
    expect(english(own).modes.sly).toMatchObject({ played: 7, won: 5, misses: 7, streak: 3, bestStreak: 3 });
    const later = write(play(other, "LW"));
    expect(english(imported(own, later, first, later)).modes.sly).toMatchObject({ played: 9, won: 6 });
  });

  test("between browsers, in any order, counts each game once", () => {
    const steps = fc.array(fc.tuple(fc.nat(2), fc.oneof(fc.nat(2), fc.constantFrom("W", "L", "verdict"))), {
      maxLength: 30,
    });
    fc.assert(
      fc.property(steps, (all) => {
        const browsers = [browserWith(""), browserWith(""), browserWith("")];
        for (const [at, step] of all) {
          if (step === "verdict") addVerdict(browsers[at], "en", true);
          else if (typeof step === "string") play(browsers[at], step);
          else browsers[at] = imported(browsers[at], writeExport(browsers[step]));
        }
        const { modes, verdicts } = english(imported(browsers[0], ...browsers.map(writeExport)));
        const count = (kind) => all.filter(([, step]) => step === kind).length;
        expect([modes.sly?.played ?? 0, modes.sly?.won ?? 0, verdicts.made]).toEqual([
          count("W") + count("L"),
          count("W"),
          count("verdict"),
        ]);
      }),
    );
  });

  test.each([writeExport, asVersion1])("counts a daily puzzle once, played before it or after", (write) => {
    const puzzle = ["ruthless", "2026-12-10"];
    const file = write(browserWith("W", ...puzzle));
    const before = english(imported(browserWith("L", ...puzzle), file));
    expect([before.modes.ruthless, before.daily["2026-12-10"]]).toMatchObject([
      { played: 1, won: 0, stars: 0 },
      { won: false },
    ]);
    expect(before.recent).toHaveLength(1);
    expect(english(play(imported(browserWith(""), file), "L", ...puzzle)).modes.ruthless).toMatchObject({
      played: 1,
      won: 1,
    });
  });

  test("of version 1 into version 1 says when it guesses, and can be told otherwise", () => {
    const own = parseStatistics(JSON.parse(asVersion1(browserWith("WWW"))));
    const outcome = (games, mayGuess) => {
      const { statistics, isGuess } = merge(own, readExport(asVersion1(browserWith(games))), mayGuess);
      return [english(statistics).modes.sly.played, isGuess];
    };
    expect(outcome("WWW")).toEqual([3, false]);
    expect(outcome("WLLW")).toEqual([7, false]);
    expect(outcome("WWWL")).toEqual([4, true]);
    expect(outcome("WWWL", false)).toEqual([7, false]);
  });

  test.each([
    ["1.0.0", frozen("statistics"), frozen("statistics")],
    ["1.1.0", frozen("statistics-export"), frozen("statistics", 2)],
    ["version 2", frozen("statistics-export", 2), frozen("statistics", 2)],
  ])("of a file from %s loses nothing, nor does its export", (_release, file, { modes, verdicts, daily }) => {
    const again = writeExport(imported(browserWith(""), JSON.stringify(file)));
    expect(Object.keys(JSON.parse(again))).toEqual(["version", "browsers"]);
    expect(english(imported(browserWith(""), again))).toMatchObject({ modes, verdicts, daily });
  });

  test("of a file from 1.2.0 gives every browser's scores in every language", () => {
    const file = frozen("statistics-export", 3);
    expect(readExport(JSON.stringify(file))).toEqual(file.browsers);
  });

  test("that would outgrow the storage is refused", () => {
    const daily = Object.fromEntries(
      Array.from({ length: 30_000 }, (_, day) => [
        new Date(day * 86_400_000).toISOString().slice(0, 10),
        { won: true, misses: 0 },
      ]),
    );
    expect(merge(browserWith("W"), readExport(JSON.stringify({ version: 1, modes: {}, daily })))).toMatch(
      /Nothing was changed/,
    );
  });

  test.each([
    ["", /not an export/],
    [JSON.stringify(frozen("settings")), /not an export/],
    [JSON.stringify(frozen("settings", 2)), /not an export/],
    ['{"version":4}', /later version/],
  ])("of %j is refused", (text, reason) => {
    expect(readExport(text)).toMatch(reason);
  });
});
