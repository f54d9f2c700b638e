import { describe, expect, test } from "vitest";
import { draw } from "../../../engine/random.ts";
import { Fault } from "../../../package/cli/failure.ts";
import { setExam } from "../../../package/cli/mark/exam.ts";
import { examine } from "../../../package/cli/mark/examine.ts";
import { writeReport } from "../../../package/cli/mark/report.ts";
import { linesOf } from "../../../package/cli/mark/script.ts";
import { builtInSource } from "../../../package/sources.ts";

const source = builtInSource("everyday");
const examOf = (seed) => setExam(seed, (length) => source.load(length).text.trim().split("\n"));
const exams = Array.from({ length: 20 }, (_, at) => examOf(at + 1));

const boardOf = (word, guessed) => [...word].map((cell) => (guessed.includes(cell) ? cell : "_")).join("");
const shown = ({ board }) => board.replaceAll("_", "").length;
const bySize = (a, b) => b.words.length - a.words.length;
const byBoard = (a, b) => (a.board < b.board ? -1 : 1);
const first = (order) => (families) => families.toSorted(order)[0];
const alphabetical = first((a, b) => bySize(a, b) || byBoard(a, b));
const fewest = first((a, b) => bySize(a, b) || shown(a) - shown(b) || byBoard(a, b));
const ifAny = (families, keeps) => (families.some(keeps) ? families.filter(keeps) : families);
const hits = (families) => ifAny(families, ({ isHit }) => isHit);
const misses = (families) => ifAny(families, ({ isHit }) => !isHit);
const byLot = (families, { turn }) => families[draw("lot", `${turn}`, families.length)];

const RIGHT_STEPS = {
  store: (dictionary, word) => dictionary.push(word),
  open: (dictionary, length) => dictionary.filter((word) => word.length === length),
  forget: () => [],
  key: (word, { guessed }) => boardOf(word, guessed),
  choose: alphabetical,
  keep: (family) => family.words,
  show: (family) => family.board,
};

/** A host in this process, which shares no code with the engine. A mistake replaces some of its steps. */
function host(mistake) {
  const steps = { ...RIGHT_STEPS, ...mistake };
  const dictionary = [];
  const game = { words: [], guessed: [], letter: "", turn: 0, games: 0 };
  return {
    unread: [],
    errorText: "",
    slowestMs: 0,
    async settle() {},
    async close() {},
    tell(lines) {
      for (const [kind, text] of lines.map((line) => line.split(" "))) {
        if (kind === "word") steps.store(dictionary, text, game);
        else {
          const words = steps.open(dictionary, text.length, game);
          Object.assign(game, { words, guessed: steps.forget(game), games: game.games + 1 });
        }
      }
    },
    async exchange(line) {
      game.letter = line.at(-1);
      game.guessed.push(game.letter);
      game.turn++;
      const families = new Map();
      for (const word of game.words) {
        const key = steps.key(word, game);
        if (!families.has(key))
          families.set(key, {
            board: boardOf(word, game.guessed),
            isHit: word.includes(game.letter),
            words: [],
          });
        families.get(key).words.push(word);
      }
      if (families.size === 0) return "no words";
      const family = steps.choose([...families.values()], game);
      game.words = steps.keep(family, game);
      return steps.show(family, game);
    },
  };
}

const mark = (exam, rule, steps) => examine(exam, { ...rule, seconds: 1 }, () => host(steps));

/** Faults that are lies, whatever the rule. */
const LIES = {
  "keeps every word after a miss": { keep: (family, game) => (family.isHit ? family.words : game.words) },
  "keeps every word after a hit": { keep: (family, game) => (family.isHit ? game.words : family.words) },
  "keeps the guesses of the last game": { forget: (game) => game.guessed },
  "shows the last word early": { show: ({ words, board }) => (words.length === 1 ? words[0] : board) },
  "shows one place of a letter": { show: ({ board }) => board.replace(/([a-z])(.*)\1/, "$1$2_") },
  "never fills the board": {
    show: ({ board }, { letter }) => (board.includes("_") ? board : board.replaceAll(letter, "_")),
  },
  "never shows a z": { show: ({ board }) => board.replaceAll("z", "_") },
  "cuts longer words to fit": {
    open: (dictionary, length) =>
      dictionary.filter((word) => word.length >= length).map((word) => word.slice(0, length)),
  },
};

const placesOf = (word, letter) => [...word].flatMap((cell, at) => (cell === letter ? [at] : []));
/** Keys that take only a few boards of long words for one. */
const RARE_MERGES = {
  "keys by places run together": { key: (word, { letter }) => placesOf(word, letter).join("") },
  "keys by places from 1, run together": { key: (word, { letter }) => placesOf(` ${word}`, letter).join("") },
  "keys by the sum of cubes": {
    key: (word, { letter }) => placesOf(` ${word}`, letter).reduce((sum, at) => sum + at ** 3, 0),
  },
};

const MISTAKES = {
  ...LIES,
  ...RARE_MERGES,
  "keys by count": { key: (word, { letter }) => word.split(letter).length },
  "keys by first place": { key: (word, { letter }) => word.indexOf(letter) },
  "keys by last place": { key: (word, { letter }) => word.lastIndexOf(letter) },
  "keys by first and last place": {
    key: (word, { letter }) => `${word.indexOf(letter)} ${word.lastIndexOf(letter)}`,
  },
  "keys by 16 bits": { key: (word, { guessed }) => boardOf(word.slice(0, 16), guessed) },
  "keys by the sum of places": {
    key: (word, { letter }) => [...word].reduce((sum, cell, at) => sum + (cell === letter ? at + 1 : 0), 0),
  },
  "takes the smallest": { choose: first((a, b) => bySize(b, a)) },
  "misses whenever it can": { choose: (families) => alphabetical(misses(families)) },
  "compares sizes as text": {
    choose: first((a, b) => `${b.words.length}`.localeCompare(`${a.words.length}`) || byBoard(a, b)),
  },
  "plays fair after 15 guesses": {
    choose: (families, game) => (game.guessed.length > 15 ? families[0] : alphabetical(families)),
  },
  "plays fair in later games": {
    choose: (families, game) => (game.games > 1 ? families[0] : alphabetical(families)),
  },
  "drops the last word": { open: (dictionary, length) => RIGHT_STEPS.open(dictionary.slice(0, -1), length) },
  "drops the first word": { open: (dictionary, length) => RIGHT_STEPS.open(dictionary.slice(1), length) },
  "takes every length": { open: (dictionary) => dictionary },
  "reads the words once": { store: (dictionary, word, game) => game.games === 0 && dictionary.push(word) },
  "goes on with the last game's words": {
    open: (dictionary, length, { words }) =>
      words[0]?.length === length ? words : RIGHT_STEPS.open(dictionary, length),
  },
};

const OTHER_TIES = {
  "the first seen": { choose: first(bySize) },
  "the last seen": { choose: (families) => first(bySize)(families.toReversed()) },
  "the board that sorts last": { choose: first((a, b) => bySize(a, b) || byBoard(b, a)) },
  "the fewest letters": { choose: fewest },
  "a miss, or else the first seen": { choose: first((a, b) => bySize(a, b) || a.isHit - b.isHit) },
  "one by lot": {
    choose: (families, game) =>
      byLot(
        families.filter((each) => bySize(each, alphabetical(families)) === 0),
        game,
      ),
  },
};

const ALPHABETICAL = { mode: "hurtful", ties: "alphabetical" };

/** Sends a fault's input to a fresh host, and gives its last answer. */
async function replay(steps, { played }) {
  const program = host(steps);
  let answer;
  for (const line of linesOf(played))
    answer = line.startsWith("guess") ? await program.exchange(line) : program.tell([line]);
  return answer;
}

test.each(Object.entries({ ...MISTAKES, ...OTHER_TIES }))(
  "on 20 seeds, a small and true case shows: %s",
  async (name, steps) => {
    for (const exam of exams) {
      const { fault } = await mark(exam, ALPHABETICAL, steps);
      const { words, guesses, expected, got } = fault;
      expect(await replay(steps, fault)).toBe(got);
      expect(expected).toEqual([await replay({}, fault)]);
      expect(expected).not.toContain(got);
      expect(words.length).toBeLessThanOrEqual(name.includes("as text") ? 20 : 8);
      expect(guesses.length).toBeLessThanOrEqual(name.includes("15") ? 17 : 6);
    }
  },
);

test.each(Object.entries(LIES))("with no mode, it is a lie that a host %s", async (_, steps) => {
  for (const exam of exams) expect((await mark(exam, {}, steps)).fault?.kind).toBe("lie");
});

test.each([
  ["only 1,024 words of a length", { open: (...given) => RIGHT_STEPS.open(...given).slice(0, 1024) }],
  ["only 10,000 words", { store: (dictionary, word) => dictionary.length < 10_000 && dictionary.push(word) }],
  [
    "a count in a byte",
    { choose: first((a, b) => (b.words.length % 256) - (a.words.length % 256) || byBoard(a, b)) },
  ],
])("a large dictionary shows room for %s", async (_, steps) => {
  expect((await mark(exams[0], ALPHABETICAL, steps)).fault?.kind).toBe("wrong_family");
});

test.each(Object.entries(RARE_MERGES))(
  "with any ties, hurtful and helpful fail a host that %s",
  async (_, steps) => {
    const helpful = { ...steps, choose: (families) => alphabetical(hits(families)) };
    for (const exam of exams.slice(0, 3)) {
      expect((await mark(exam, { mode: "hurtful" }, steps)).fault).toBeDefined();
      expect((await mark(exam, { mode: "helpful" }, helpful)).fault).toBeDefined();
    }
  },
);

describe("a report's hints", () => {
  const reportOn = async (launch) => {
    const verdict = await examine(exams[0], { ...ALPHABETICAL, seconds: 1 }, launch);
    return writeReport({ file: "a.py", ...verdict }, { ...ALPHABETICAL, seed: 1 });
  };

  test("point to the end of the last game for a line that was printed there", async () => {
    const report = await reportOn(() => {
      const right = host({});
      const printed = [];
      const exchange = async (line) => {
        const board = await right.exchange(line);
        printed.push(board, ...(board.includes("_") ? [] : ["You win!"]));
        return printed.shift();
      };
      return { ...right, exchange };
    });
    expect(report).toContain("Do you print anything but the board when a game ends?");
  });

  test("do not blame earlier games or other words when a program is slow on many words", async () => {
    const choose = (families, { words }) => {
      if (words.length > 1000) throw new Fault("gave no answer.", "hang");
      return alphabetical(families);
    };
    const report = await reportOn(() => host({ choose }));
    expect(report).toContain("FAIL (hang)");
    expect(report).not.toMatch(/came after|another length/);
  });
});

describe("each host passes the rules that it keeps, and no others", () => {
  const RULES = {
    lies: {},
    hurtful: { mode: "hurtful" },
    "hurtful-abc": ALPHABETICAL,
    "hurtful-few": { mode: "hurtful", ties: "fewest-letters" },
    helpful: { mode: "helpful", ties: "any" },
    "helpful-abc": { mode: "helpful", ties: "alphabetical" },
    "helpful-few": { mode: "helpful", ties: "fewest-letters" },
    evil: { mode: "evil", ties: "alphabetical" },
  };
  test.each([
    ["lies hurtful hurtful-abc", alphabetical],
    ["lies hurtful hurtful-few", fewest],
    ["lies hurtful", OTHER_TIES["one by lot"].choose],
    ["lies helpful helpful-abc", (families) => alphabetical(hits(families))],
    ["lies helpful helpful-few", (families) => fewest(hits(families))],
    ["lies helpful", (families) => first(bySize)(hits(families))],
    ["lies evil", (families, game) => byLot(misses(families), game)],
    ["lies", byLot],
  ])("%s", async (kept, choose) => {
    for (const exam of exams.slice(0, 2)) {
      const passed = [];
      for (const [name, rule] of Object.entries(RULES))
        if (!(await mark(exam, rule, { choose })).fault) passed.push(name);
      expect(passed.join(" ")).toBe(kept);
    }
  });
});

test("a seed decides the exam, which keeps to the protocol", () => {
  expect(examOf(1)).toEqual(exams[0]);
  expect(linesOf(exams[1][0])).not.toEqual(linesOf(exams[0][0]));
  for (const script of exams.flat()) {
    const words = script.flatMap((round) => round.words);
    expect([new Set(words).size, words.every((word) => /^[a-z]{1,20}$/.test(word))]).toEqual([
      words.length,
      true,
    ]);
    const lengths = script.flatMap((round) => [...new Set(round.words.map(({ length }) => length))]);
    expect(lengths).toEqual([...new Set(lengths)]);
    const games = script.flatMap((round) => round.games);
    expect(games.filter(({ guesses }) => new Set(guesses).size < guesses.length)).toEqual([]);
  }
});
