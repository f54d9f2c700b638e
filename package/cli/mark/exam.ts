/** Sets the dictionaries and the guesses. Every program gets the same ones from one seed. */
import { draw } from "../../../engine/random.ts";
import { FORCED_CASES, type ForcedCase } from "./forced-cases.ts";
import type { Game, Round, Script } from "./script.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const COMMON_LETTERS = [..."aeilnorst"];
/** Consonants, so that a made-up word is no rude one. */
const FILLERS = [..."bdghmpvwz"];
const SHORTEST_FORCED = 4;
/** Past Python's depth of recursion and an array of 1,024, and few enough for a quadratic program. */
const LARGE_SIZE = 1100;

/** Real words of one length. */
export type WordsOf = (length: number) => string[];

class Dice {
  #throws = 0;
  constructor(readonly seed: number) {}

  below(bound: number): number {
    return draw(String(this.seed), `mark ${this.#throws++}`, bound);
  }

  pick<Item>(items: Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Up to `count` of the items, in any order. */
  some<Item>(items: Item[], count = items.length): Item[] {
    const left = [...items];
    return Array.from(
      { length: Math.min(count, left.length) },
      () => left.splice(this.below(left.length), 1)[0],
    );
  }
}

const lettersIn = (words: string[]): string[] => [...new Set(words.join(""))];

/** Games that guess the words' letters in any order, and one letter that none may have. */
function gamesOn(dice: Dice, words: string[], count: number): Game[] {
  return Array.from({ length: count }, () => ({
    length: words[0].length,
    guesses: dice.some([...new Set([...lettersIn(words), dice.pick(LETTERS)])]),
  }));
}

/** Every sure miss comes first, so that the choices that matter come late. */
function longGameOn(dice: Dice, words: string[]): Game {
  const held = lettersIn(words);
  const absent = LETTERS.filter((letter) => !held.includes(letter));
  return { length: words[0].length, guesses: [...dice.some(absent), ...dice.some(held)] };
}

/** So many different words that fit a board, which has x for the letter. It begins with those given. */
function madeUpFamily(
  dice: Dice,
  shape: string,
  letter: string,
  size: number,
  given: string[] = [],
): string[] {
  const family = new Set(given);
  while (family.size < size)
    family.add(shape.replace(/./g, (cell) => (cell === "x" ? letter : dice.pick(FILLERS))));
  return [...family];
}

/** Real words as far as they go, and then made-up ones. */
function forcedRound(dice: Dice, forced: ForcedCase, length: number, real: string[]): Round {
  const sizes = Object.values(forced);
  const shapes = Object.keys(forced).map(
    (shape) => shape.slice(0, 2) + "_".repeat(length - 4) + shape.slice(2),
  );
  const supplies = dice.some(COMMON_LETTERS).map((letter) => {
    const families = shapes.map((shape) => {
      const fits = RegExp(`^${shape.replaceAll("x", letter).replaceAll("_", `[^${letter}]`)}$`);
      return real.filter((word) => fits.test(word));
    });
    const lacking = families.reduce((sum, { length }, at) => sum + Math.max(0, sizes[at] - length), 0);
    return { letter, families, lacking };
  });
  const { letter, families } = supplies.reduce((best, each) => (each.lacking < best.lacking ? each : best));
  const words = families.flatMap((supply, at) =>
    madeUpFamily(dice, shapes[at], letter, sizes[at], dice.some(supply, sizes[at])),
  );
  const [first, second] = gamesOn(dice, words, 2);
  first.guesses = [...new Set([letter, ...first.guesses])];
  return { words, games: [first, second] };
}

/**
 * Two words for every board that shows a letter once or twice, and three for one other. A program that takes any two
 * of those boards for one, as when places 1 and 2 run together into 12, finds a family of four.
 */
function everyPairRound(dice: Dice, length: number): Round {
  const letter = dice.pick(COMMON_LETTERS);
  const places = [...Array(length).keys()];
  const family = (shown: number[], size: number): string[] =>
    madeUpFamily(dice, places.map((place) => (shown.includes(place) ? "x" : "_")).join(""), letter, size);
  const pairs = places.flatMap((first) =>
    places.slice(first).flatMap((second) => family([first, second], 2)),
  );
  return { words: [...pairs, ...family(places.slice(-3), 3)], games: [{ length, guesses: [letter] }] };
}

/** Made-up words of a few letters, each much like an earlier one. Nearly every guess is a tie or a close call. */
function denseRound(dice: Dice, length: number, nth: number): Round {
  // The runs of letters go round the alphabet, so that each letter is a hit somewhere.
  const letters = Array.from(
    { length: 3 + dice.below(3) },
    (_, at) => LETTERS[(3 * nth + at) % LETTERS.length],
  );
  const made = [Array.from({ length }, () => dice.pick(letters))];
  for (let left = 4 + dice.below(30); left > 0; left--) {
    const change = (cells: string[]): string[] => cells.with(dice.below(length), dice.pick(letters));
    made.push(change(change(dice.pick(made))));
  }
  const words = dice.some([...new Set(made.map((cells) => cells.join("")))]);
  return { words, games: [...gamesOn(dice, words, 8), ...(nth % 2 === 0 ? [longGameOn(dice, words)] : [])] };
}

/** Real words in order, as a course's own dictionary would be. */
function realRound(dice: Dice, words: string[], games: number): Round {
  const common = { length: words[0].length, guesses: [..."etaoinshrdlcumwfgypbvkjxqz"] };
  return { words: words.toSorted(), games: [common, ...gamesOn(dice, words, games - 1)] };
}

/** Joins some rounds, so that lengths come now one at a time and now mixed. The first stays alone and small. */
function mixLengths(dice: Dice, rounds: Round[]): Script {
  const left = [...rounds];
  const script: Script = [];
  while (left.length > 0) {
    const joined = left.splice(0, [1, 1, 3, 2][script.length % 4]);
    // Each length keeps its own order, which a forced tie depends on.
    const queues = joined.map(({ words }) => [...words]);
    const turns = dice.some(queues.flatMap((queue) => queue.map(() => queue)));
    script.push({
      words: turns.map((queue) => queue.shift() as string),
      games: [
        ...joined.map(({ games }) => games[0]),
        ...dice.some(joined.flatMap(({ games }) => games.slice(1))),
      ],
    });
  }
  return script;
}

/** A script for each run of the program. They are few, since a start may mean a compilation, and the plainest is first. */
export function setExam(seed: number, wordsOf: WordsOf): Script[] {
  const dice = new Dice(seed);
  let denseRounds = 0;
  const dense = (length: number): Round => denseRound(dice, length, denseRounds++);
  const real = (length: number, size: number, games: number): Round =>
    realRound(dice, dice.some(wordsOf(length), size), games);
  const forced = (cases: ForcedCase[]): Round[] =>
    cases.map((each, at) => forcedRound(dice, each, SHORTEST_FORCED + at, wordsOf(SHORTEST_FORCED + at)));
  const huge = [7, 8].map((length) => realRound(dice, wordsOf(length), 2));

  return [
    mixLengths(dice, [...forced(FORCED_CASES[0]), ...[3, 2, 1].map(dense)]),
    mixLengths(dice, [...forced(FORCED_CASES[1]), ...[3, 2, 17, 18, 20].map(dense)]),
    [
      ...mixLengths(dice, [
        ...[4, 3, 2, 9, 11, 12, 13, 14, 15, 16, 17, 19, 20].map(dense),
        ...[6, 10].map((length) => real(length, 50 + dice.below(100), 8)),
      ]),
      everyPairRound(dice, 18),
      real(5, LARGE_SIZE, 5),
      {
        words: huge.flatMap(({ words }) => words).sort(),
        games: huge.flatMap(({ games }) => games),
        isHuge: true,
      },
    ],
  ];
}
