/** Seeded games of every kind on the real engine, each with the facts that the naive rules give for it. */
import { deal, withSecrets } from "../../../engine/rules/challenge.ts";
import { Game } from "../../../engine/rules/game.ts";
import { entriesIn, wordsOfEntries } from "../../../engine/rules/hand.ts";
import { HOST_MODES, MODES } from "../../../engine/rules/hosts.ts";
import { planGame } from "../../../engine/rules/settings.ts";
import { ENGLISH } from "../../../engine/words/alphabet.ts";
import { diceOf } from "../../support/dice.ts";
import { listWordsOf, unwrap } from "../../support/engine.ts";
import { patternOf } from "../../support/naive.ts";

const WORDS = "bake cake lake make rake bell sell tell cold bold gold fish dish jazz noon moon".split(" ");
/** A name that no list has, as on a one-word link. */
const UNLISTED = "yuri";
export const KINDS = ["plain", "clues", "lesson", "one word", "unlisted", "x-ray", "x-ray lesson", "branch"];

function openOn(words, settings) {
  const listWords = listWordsOf(words);
  const plan = planGame(settings, { ...ENGLISH, lengths: [{ length: 4, count: words.length }] }, "");
  return unwrap(Game.open(unwrap(plan), listWords));
}

function openLesson(entries, clues, settings) {
  const lesson = {
    kind: "entries",
    entries,
    playable: entries,
    list: ENGLISH,
    clues,
    settings,
    conceal: false,
  };
  const { record, hand } = unwrap(deal(lesson, { isRound: true, answers: [] }, ""));
  const words = wordsOfEntries(entriesIn(hand, entries), ENGLISH.letters);
  return new Game({ ...withSecrets(lesson, record), challenge: "lesson" }, words);
}

function open(kind, words, entries, clues, dice) {
  const xray = kind.startsWith("x-ray");
  const settings = {
    mode: dice.pick(xray ? HOST_MODES : MODES),
    seed: dice.below(1e6),
    lives: dice.pick([1, 2, 4, 6, null]),
    reveal: dice.pick([0, 0, 1]),
    showCount: dice.chance(0.7),
    xray,
  };
  if (kind.endsWith("lesson")) return openLesson(entries, clues, settings);
  if (kind === "one word") return openOn(words, { ...settings, answer: dice.pick(words) });
  if (kind === "unlisted") return openOn(words, { ...settings, answer: UNLISTED });
  return openOn(words, { ...settings, ...(kind !== "plain" && { entries, clues }) });
}

/** Plays on to the end, and gives the views before and after each guess. */
function playOut(game, words, dice) {
  const [hinting, quitting, skill] = [
    [0, 0, 0.3, 1],
    [0, 0, 0.2, 0.7],
    [0, 0.9],
  ].map(dice.pick);
  const exchanges = [];
  while (game.view().status === "playing") {
    if (game.view().clueOnRequest && dice.chance(0.3)) unwrap(game.clue());
    if (dice.chance(quitting)) {
      game.resign();
      break;
    }
    const before = game.view();
    const isOpen = (letter) => !before.guessed.includes(letter);
    const fitting = [...words, UNLISTED].filter((word) => patternOf(word, before.guessed) === before.pattern);
    const letters = dice.chance(skill) ? [...dice.pick(fitting)] : before.alphabet;
    const hint = dice.chance(hinting) && game.hint();
    const guess = hint?.ok
      ? { letter: hint.value.letter }
      : dice.chance(0.2)
        ? { word: dice.pick(fitting) }
        : { letter: dice.pick(letters.filter(isOpen)) };
    const mode = before.xray && dice.chance(0.4) ? dice.pick(HOST_MODES) : undefined;
    if (!unwrap(game.guess({ ...guess, mode })).repeated) exchanges.push([before, game.view()]);
  }
  return exchanges;
}

/** Each guess and request for the clue in order, with the words that were possible before and after it. */
function movesOf(record, words, entries, clues) {
  const clueOf = (word) => entries.find((entry) => entry.word === word)?.clue;
  const hasClue = (word) => clueOf(word) === clueOf((record.asked ?? record.opening).target.spelling);
  const guessed = [...record.opening.pattern.replaceAll("_", "")];
  const opening = [...words, ...(record.unlisted ? [record.unlisted] : [])].filter(
    (word) => patternOf(word, guessed) === record.opening.pattern && (clues !== "shown" || hasClue(word)),
  );
  const stored = record.turns.map((turn, index) => ({ ...turn, index }));
  if (record.asked) stored.splice(record.asked.turn, 0, { ...record.asked, kind: "clue", mode: record.mode });
  let [left, held] = [opening, record.opening.target.spelling];
  const moves = stored.map((move) => {
    const { kind, guess, hit, pattern, target } = move;
    if (kind === "letter") guessed.push(guess);
    const fits = {
      clue: hasClue,
      word: (word) => (word === guess) === hit,
      letter: (word) => patternOf(word, guessed) === pattern,
    }[kind];
    const told = { ...move, had: left, left: left.filter(fits), held, target: target.spelling };
    [left, held] = [told.left, told.target];
    return { ...told, switched: told.held !== told.target };
  });
  return { opening, moves, left, answer: held };
}

export function playedGame(kind, seed) {
  const dice = diceOf(`${kind} ${seed}`);
  const share = dice.pick([0.1, 0.4, 0.7]);
  const words = WORDS.filter((word) => word === "make" || dice.chance(share));
  const entries = words.map((word) => ({ word, clue: dice.pick(["one", "two", undefined]) }));
  const clues = kind.endsWith("lesson") ? dice.pick(["shown", "on-request", "hidden"]) : "on-request";
  let game = open(kind, words, entries, clues, dice);
  if (kind === "branch") {
    const turns = dice.below(Math.max(1, playOut(game, words, dice).length));
    game = new Game({ ...unwrap(game.rewound(turns)), branch: true }, listWordsOf(words));
  }
  const first = game.view();
  const exchanges = playOut(game, words, dice);
  const { record } = game;
  const played = movesOf(record, words, entries, clues);
  const guesses = played.moves.filter(({ kind }) => kind !== "clue");
  const misses = guesses.filter(({ hit }) => !hit).length;
  const facts = {
    ...played,
    record,
    guesses,
    misses,
    first: record.opening.target.spelling,
    switches: played.moves.filter(({ switched }) => switched),
    hosts: [...new Set((played.moves.length ? played.moves : [record]).map(({ mode }) => mode))],
    hasWon: !record.resigned && misses !== record.lives,
    isPractice: record.xray || !!record.branch,
  };
  return { first, exchanges, view: game.view(), review: unwrap(game.review()), facts };
}
