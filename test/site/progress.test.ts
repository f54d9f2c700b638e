import { beforeEach, describe, expect, test, vi } from "vitest";
import { starsOf } from "../../engine/rules/marks.ts";
import { scoreLine } from "../../site/features/ending/summary.ts";
import { countGame } from "../../site/features/statistics/count-game.ts";
import { knownGame, markGame, rememberGame } from "../../site/features/statistics/known-games.ts";
import { isRungWin, nextRung, offLadder } from "../../site/features/statistics/ladder.ts";
import { parTrend, spreadOf } from "../../site/features/statistics/progress.ts";
import { scoresIn } from "../../site/features/statistics/statistics.ts";
import { settingsFrom } from "../../site/lib/default-settings.ts";
import { rememberOwned } from "../../site/lib/owned.ts";

/** The C was free, and Z and Q were missed. */
const WON = {
  status: "won",
  mode: "sly",
  list: "common",
  lang: "en",
  alphabet: [..."abcdefghijklmnopqrstuvwxyz"],
  pattern: "castle",
  length: 6,
  guessed: [..."czqastle"],
  wrongWords: [],
  turns: 7,
  misses: 2,
  livesLeft: 4,
  hints: 0,
  par: { atLeast: 2, atMost: 2 },
};

test.each([
  ["a win at par", {}, 3, true],
  ["a win at par with 26 lives", { livesLeft: 24 }, 3, true],
  ["a win over par, however many lives are left", { misses: 3, livesLeft: null }, 2, false],
  ["a win that may be over an inexact par", { par: { atLeast: 1, atMost: 9 } }, 2, false],
  ["a win that is within an inexact par for sure", { par: { atLeast: 2, atMost: 9 } }, 3, true],
  ["a win with a hint", { hints: 1 }, 1, false],
  ["a loss", { status: "lost", livesLeft: 0 }, 0, false],
  ["giving up under par", { status: "lost", misses: 0 }, 0, false],
  ["a retry", { branch: true }, 0, false],
  ["an x-ray", { xray: true }, 0, false],
  ["a lesson's word", { hidesWords: true }, undefined, false],
  ["a game in play", { status: "playing" }, undefined, false],
  ["a win on the player's own list", { list: "k3x9q0d7fa" }, 3, false],
  ["a win on words sent with the game", { list: undefined }, 3, false],
  ["a win on a larger built-in list", { list: "full" }, 3, true],
  ["a daily puzzle", { challenge: "daily-2026-12-10" }, 3, false],
  ["a mystery", { mystery: true }, 3, false],
  ["a long word", { length: 14 }, 3, false],
  ["a short word", { length: 3 }, 3, false],
  ["two free letters", { turns: 6 }, 3, false],
  ["one free letter and the whole word", { guessed: [..."czq"], turns: 3 }, 3, true],
  ["two free letters and the whole word", { guessed: [..."cazq"], turns: 3 }, 3, false],
  ["one free letter and a wrong word", { wrongWords: ["cattle"], turns: 8 }, 3, true],
])("the stars and the rung of %s", (_name, change, stars, isRung) => {
  const game = { ...WON, ...change };
  expect([starsOf(game), isRungWin(game, starsOf(game))]).toEqual([stars, isRung]);
});

test("a win that may be over an inexact par is not said to be on it", () => {
  expect(scoreLine({ ...WON, par: { atLeast: 1, atMost: 3 } })).toBe("2 misses · par 1–3");
});

test.each([
  [[], "sly", "sly"],
  [[], "helpful", "helpful"],
  [[], "mystery", "sly"],
  [["sly", "evil"], "sly", "hurtful"],
  [["ruthless"], "ruthless", "helpful"],
  [["helpful", "normal", "sly", "evil", "hurtful", "ruthless"], "sly", undefined],
])("with %j climbed and %s chosen, the next rung is %s", (climbed, chosen, next) => {
  const modes = {
    sly: { rungWins: 2, beaten: true },
    ...Object.fromEntries(climbed.map((host) => [host, { rungWins: 3 }])),
  };
  expect(nextRung({ modes }, chosen)).toBe(next);
});

test.each([
  [{ lives: 26, list: "full", minLength: 6, maxLength: 6, reveal: 0 }, []],
  [{ list: "mine", minLength: null, maxLength: null }, ["list", "minLength", "maxLength"]],
  [{ reveal: 3, xray: true }, ["reveal", "xray"]],
])("of the settings %j, the ladder refuses %j", (choices, names) => {
  expect(offLadder(settingsFrom(choices))).toEqual(names);
});

describe("counting", () => {
  beforeEach(() => {
    const texts = new Map();
    vi.stubGlobal("localStorage", {
      getItem: (key) => texts.get(key) ?? null,
      setItem: (key, text) => texts.set(key, text),
    });
    return () => vi.unstubAllGlobals();
  });

  let games = 0;
  function finish(change = {}, challenge = undefined) {
    const game = { ...WON, id: `game-${games++}`, challenge: challenge?.id, ...change };
    rememberGame(game.id, game.challenge ?? "free", "2026-12-10");
    countGame(game, challenge);
    return game;
  }
  const DAILY = { id: "daily-2026-12-10", single: true };

  test("a tab that has not yet heard of a game's count adds nothing, and takes no star away", () => {
    const game = finish({}, DAILY);
    markGame(game.id, { counted: false });
    countGame(game, DAILY);
    expect([scoresIn("en").modes.sly, knownGame(game.id).seen]).toMatchObject([
      { played: 1, stars: 3 },
      undefined,
    ]);
  });

  test("a game that ends both on the server and on this device counts as it ended here", () => {
    finish({ id: "device_both", status: "lost" });
    finish({ id: "both" });
    expect(scoresIn("en").modes.sly).toMatchObject({ played: 1, won: 0 });
  });

  test("a second try of a daily puzzle changes nothing, and another language's is a first", () => {
    finish({ status: "lost" }, DAILY);
    expect(knownGame(finish({}, DAILY).id).seen).toBe(true);
    finish({ lang: "es" }, { ...DAILY, id: `${DAILY.id}-es` });
    expect(["en", "es"].map((lang) => spreadOf(scoresIn(lang)))).toEqual([
      { byStars: [0, 0, 0], unstarred: 0, lost: 1 },
      { byStars: [0, 0, 1], unstarred: 0, lost: 0 },
    ]);
  });

  test("a challenge on one board earns stars once, and none for whoever made it", () => {
    rememberOwned({ kind: "challenge", id: "mine", name: "Mine", token: "secret" });
    for (const id of ["mine", "theirs", "theirs"]) finish({}, { id, single: true });
    expect(scoresIn("en").modes.sly).toMatchObject({ played: 3, stars: 3 });
  });

  test("only a win is at par, and hints and an inexact par are not measured", () => {
    for (let count = 0; count < 17; count++) finish({ misses: count < 4 ? 2 : 3 });
    for (const change of [{ hints: 1 }, { par: { atLeast: 2, atMost: 3 } }, { hidesWords: true }])
      finish(change);
    for (const change of [{ status: "lost", misses: 0 }, { misses: 0 }, {}]) finish(change);
    expect(parTrend(scoresIn("en"))).toMatchObject({
      lately: { count: 2, all: 10 },
      before: { count: 4, all: 10 },
    });
  });
});
