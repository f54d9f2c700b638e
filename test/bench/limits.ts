/** The CPU time of the dearest requests that the limits allow, in process. Each starts cold, from the list's text. */
import { check } from "../../engine/rules/check.ts";
import { Game } from "../../engine/rules/game.ts";
import { solveBoard } from "../../engine/rules/solve.ts";
import { readTranscript } from "../../engine/rules/transcript.ts";
import { Lexicon } from "../../engine/words/lexicon.ts";
import { listWordsOf, stateOn } from "../support/engine.ts";
import { randomWords } from "../support/random-words.ts";
import { median, race, report } from "./report.ts";

const LIMIT_MS = 1500;
const WITHOUT_E = "abcdfghijklmnopqrstuvwxyz";

const phrases = (count, e) => randomWords(count, 6, WITHOUT_E).map((ending) => e.repeat(58) + ending);

/** Each letter rules out one word alone, so every turn reads the whole list, and one word disagrees on each accent. */
function stubborn(count) {
  const rare = [..."ghijklmnopqrstuvwxyz"].map((letter) => "é".repeat(54) + letter.repeat(10));
  const endings = randomWords(count, 10, "abcdf");
  return [...rare, ...endings.map((ending, at) => (at < count - 1 ? "é" : "e").repeat(54) + ending)];
}

const LISTS = {
  "5,000 phrases of 64 with e": () => phrases(5000, "e"),
  "5,000 phrases of 64 with é": () => phrases(5000, "é"),
  "128,000 phrases of 64 with e": () => phrases(128_000, "e"),
  "128,000 phrases of 64 with é": () => phrases(128_000, "é"),
  "128,000 phrases that no letter thins": () => stubborn(128_000),
  "15,000 words of 64": () => randomWords(15_000, 64),
  "600,000 words of 12": () => randomWords(600_000, 12),
  "100,000 words of 10": () => randomWords(100_000, 10),
  "240,000 words of 4": () => randomWords(240_000, 4),
  "3,000 words of 3": () => randomWords(3000, 3),
};

function cpuOf(run) {
  const before = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function requestsOn(words) {
  const listWords = listWordsOf(words);
  const { text, length, alphabet } = listWords.lexicon;
  const cold = () => ({ ...listWords, lexicon: new Lexicon(text, length, alphabet) });
  const open = (on) => stateOn(on, { mode: "hurtful", lives: null, xray: true, seed: 1 }).game;
  const fresh = open(listWords);

  function played(wrongWords) {
    const game = new Game(fresh, listWords);
    game.guess({ letter: "e" });
    for (let guessed = 0; guessed < wrongWords; guessed++) {
      const [word] = game.xray({ limit: 1 }).value.words;
      if (game.view().possible < 2 || !game.guess({ word }).ok) break;
    }
    const midway = game.record;
    for (const letter of [...WITHOUT_E].reverse()) game.guess({ letter });
    return [midway, game.record];
  }
  const [[, byLetters], [midway, byWords]] = [played(0), played(500)];
  // The referee takes more wrong words than a game on a huge list does.
  const wrongWords = words.slice(0, 600 - byLetters.turns.length);
  const mostTurns = [
    ...wrongWords.map((guess) => ({ guess, pattern: "_".repeat(length) })),
    ...byLetters.turns,
  ];
  return {
    "new game": () => open(cold()),
    guess: () => new Game(fresh, cold()).guess({ letter: "e" }),
    "guess after wrong words": () => new Game(midway, cold()).guess({ letter: "a" }),
    "ruthless guess": () => new Game(fresh, cold()).guess({ letter: "a", mode: "ruthless" }),
    hint: () => new Game(fresh, cold()).hint(),
    "x-ray": () => new Game(midway, cold()).xray({ letter: "a", limit: 10_000 }),
    solve: () =>
      solveBoard(cold(), { pattern: "_".repeat(length), wrong: [] }, { wrongWords: words.slice(0, 500) }),
    "solve with playOut": () =>
      solveBoard(cold(), { pattern: "_".repeat(length), wrong: [] }, { playOut: true }),
    check: () => check(cold(), readTranscript({ turns: mostTurns }, alphabet).value, { mode: "hurtful" }),
    "review of letters": () => new Game(byLetters, cold()).review(),
    "review of wrong words": () => new Game(byWords, cold()).review(),
  };
}

/** The two lists take turns, since the machine's speed drifts more than accents cost. */
function accentsOn(count) {
  const [plain, accented] = ["e", "é"].map((e) => requestsOn(phrases(count, e)));
  const [request, ratio] = Object.keys(plain)
    .map((name) => [name, race({ plain: plain[name], accented: accented[name] }, 7)])
    .map(([name, times]) => [name, times.accented / times.plain])
    .sort((a, b) => b[1] - a[1])[0];
  report(
    `the most that accents add, on ${count.toLocaleString("en")} phrases`,
    `${ratio.toFixed(2)} times, for the ${request}`,
    "2 times",
    ratio <= 2,
  );
}

export function limits() {
  for (const [name, make] of Object.entries(LISTS)) {
    const times = Object.entries(requestsOn(make())).map(([request, run]) => [
      request,
      median([run, run, run].map(cpuOf)),
    ]);
    report(
      `ms of CPU on ${name}`,
      times.map(([request, ms]) => `${request} ${ms.toFixed(0)}`).join(", "),
      `${LIMIT_MS} ms`,
      times.every(([, ms]) => ms <= LIMIT_MS),
    );
  }
  for (const count of [5000, 128_000]) accentsOn(count);
}
