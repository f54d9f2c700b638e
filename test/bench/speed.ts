/** The engine's time and memory, in process. */
import { split } from "../../engine/rules/families.ts";
import { takeHint } from "../../engine/rules/hints.ts";
import { statusOf } from "../../engine/rules/record.ts";
import { costliestFamily } from "../../engine/search/ruthless.ts";
import { Lexicon } from "../../engine/words/lexicon.ts";
import { createEngine } from "../../package/index.ts";
import { builtInListWords, builtInWords, guessLetter, listWordsOf, stateOn } from "../support/engine.ts";
import { randomWords } from "../support/random-words.ts";
import { hurtfulByStrings, splitByStrings } from "./baselines.ts";
import { positionsOfGames } from "./positions.ts";
import { millisecondsOf, race, report } from "./report.ts";

const BY_FREQUENCY = "etaoinshrdlcumwfgypbvkjxqz";
const MB = 2 ** 20;
const ms = (time) => `${time.toPrecision(3)} ms`;

/** Opens a game and plays it to its end. Returns the letters that it took. */
function hurtfulGame(listWords) {
  let state = stateOn(listWords, { mode: "hurtful", lives: null, seed: 1 });
  let turns = 0;
  while (statusOf(state.game) === "playing") state = guessLetter(state, BY_FREQUENCY[turns++]);
  return BY_FREQUENCY.slice(0, turns);
}

function prepare(listWords, bytes) {
  return {
    ...listWords,
    lexicon: new Lexicon(new TextDecoder().decode(bytes), 8, listWords.lexicon.alphabet),
  };
}

function wholeGame() {
  const listWords = builtInListWords("full", 8);
  const words = builtInWords("full", 8);
  const bytes = new TextEncoder().encode(listWords.lexicon.text);
  const letters = hurtfulGame(listWords);
  const REPEATS = 20;
  const times = race(
    {
      strings: () => hurtfulByStrings(words, letters),
      prepared: () => Array.from({ length: REPEATS }, () => hurtfulGame(listWords)),
      stringsLoading: () => hurtfulByStrings(new TextDecoder().decode(bytes).trimEnd().split("\n"), letters),
      loading: () => hurtfulGame(prepare(listWords, bytes)),
    },
    200,
  );
  const prepared = times.prepared / REPEATS;
  const [warm, cold] = [times.strings / prepared, times.stringsLoading / times.loading];
  const what = `a hurtful game of ${letters.length} guesses on ${words.length} words`;
  report(`${what}, prepared`, `${ms(prepared)} against ${ms(times.strings)}: ${warm.toFixed(1)} times`);
  report(
    `${what}, with loading`,
    `${ms(times.loading)} against ${ms(times.stringsLoading)}: ${cold.toFixed(1)} times`,
  );
}

function worstSearch() {
  const searches = ["everyday", "full"]
    .flatMap((list) => positionsOfGames(list, [3, 4, 5, 6, 7, 8, 9, 10], 8))
    .filter(({ size }) => size > 50)
    .flatMap(({ listWords, state, code, pattern, size }) => [
      {
        name: `a reply on ${pattern}, ${size} words`,
        run: () => costliestFamily(split(state.position, code)),
      },
      { name: `a hint on ${pattern}, ${size} words`, run: () => takeHint(state, listWords) },
    ]);
  // One timing picks the suspects. Those then race the baseline, so that a pause of the machine is not blamed on them.
  const suspects = searches
    .map((search) => ({ ...search, time: millisecondsOf(search.run) }))
    .sort((a, b) => b.time - a.time)
    .slice(0, 20);
  const words = builtInWords("full", 8);
  const { baseline, ...times } = race(
    {
      baseline: () => splitByStrings(words, "e"),
      ...Object.fromEntries(suspects.map(({ name, run }) => [name, run])),
    },
    15,
  );
  const [name, worst] = Object.entries(times).sort((a, b) => b[1] - a[1])[0];
  const measured = `${ms(worst)} (${name}) against ${ms(baseline)}: ${(worst / baseline).toFixed(1)} times`;
  report(
    `the slowest of ${searches.length} searches, against one split by strings`,
    measured,
    "15 times",
    worst <= 15 * baseline,
  );
}

/** What a value really holds, by the garbage collector's count. */
function heldBytes(make) {
  const used = () => {
    gc();
    gc();
    return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  };
  const before = used();
  const value = make();
  return { value, bytes: used() - before };
}

function tenTimesTheWords() {
  const words = randomWords(170_000, 8);
  const [small, large] = [17_000, 170_000].map((count) => {
    const listWords = listWordsOf(words.slice(0, count));
    // Par is left out: its budget is fixed, and would hide how the rest grows.
    return {
      listWords: { ...listWords, solved: { par: { atLeast: 0, atMost: 25 } } },
      bytes: new TextEncoder().encode(listWords.lexicon.text),
    };
  });
  const run =
    ({ listWords, bytes }) =>
    () =>
      hurtfulGame(prepare(listWords, bytes));
  const times = race({ small: run(small), large: run(large) }, 60);
  const [few, many] = [small, large].map(
    ({ listWords, bytes }) => heldBytes(() => prepare(listWords, bytes)).bytes,
  );
  const [time, memory] = [times.large / times.small, many / few];
  const measured = `time ${ms(times.small)} to ${ms(times.large)}: ${time.toFixed(1)} times; memory ${(few / MB).toFixed(1)} to ${(many / MB).toFixed(1)} MB: ${memory.toFixed(1)} times`;
  report(
    "loading and playing 17,000 and 170,000 words",
    measured,
    "12 times each",
    time <= 12 && memory <= 12,
  );
}

/** Both sides go through the library, on one length, with letters in an order that takes all 26 to fill the board. */
function refereeing() {
  const words = randomWords(130_000, 8);
  const playOn = (engine, letters) => {
    const game = engine.createGame({ mode: "hurtful", lives: null, seed: 1 });
    return letters.flatMap((guess) =>
      game.view().status === "playing" ? { guess, pattern: game.guess({ letter: guess }).pattern } : [],
    );
  };
  const prepared = createEngine({ words });
  const letters = [...BY_FREQUENCY.slice(2), ...BY_FREQUENCY.slice(0, 2)];
  const turns = playOn(prepared, letters);
  const checkOn = (engine) => engine.check({ turns, mode: "hurtful" });
  const cold = race(
    { play: () => playOn(createEngine({ words }), letters), check: () => checkOn(createEngine({ words })) },
    9,
  );
  const warm = race({ play: () => playOn(prepared, letters), check: () => checkOn(prepared) }, 100);
  const tell = ({ check, play }) => `${ms(check)} against ${ms(play)}: ${(check / play).toFixed(1)} times`;
  const what = `checking ${turns.length} turns on 130,000 words, against playing them`;
  report(`${what}, with loading and par`, tell(cold), "1.5 times", cold.check <= 1.5 * cold.play);
  report(`${what}, prepared`, tell(warm));
}

export function speed() {
  wholeGame();
  worstSearch();
  tenTimesTheWords();
  refereeing();
}
