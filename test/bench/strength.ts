/** How well the search plays. Every figure here is the same on every machine. */
import { narrow, split } from "../../engine/rules/families.ts";
import { takeHint } from "../../engine/rules/hints.ts";
import { analyseOn } from "../../engine/rules/list-words.ts";
import { missesOf } from "../../engine/rules/record.ts";
import { costliestFamily } from "../../engine/search/ruthless.ts";
import { BUILT_IN_LISTS } from "../../engine/words/built-in.ts";
import { spellings } from "../../engine/words/lexicon.ts";
import { builtInListWords, unwrap } from "../support/engine.ts";
import { bruteForce } from "./baselines.ts";
import { playOut, thinksOfAWord, topThree } from "./guessers.ts";
import { positionsOfGames } from "./positions.ts";
import { mean, report } from "./report.ts";

const GAMES_PER_LENGTH = 200;

function againstBruteForce(positions) {
  const small = positions.filter(({ size }) => size <= 32);
  let worse = 0;
  for (const { listWords, state, letter, code } of small) {
    const words = spellings(state.position, 0, 32);
    const truth = bruteForce(words);
    const made = split(state.position, code);
    const { family } = costliestFamily(made);
    worse += +(
      +(family.number === 0) + truth.par(spellings(narrow(made, family), 0, 32)) <
      truth.after(letter)
    );
    worse += +(truth.after(unwrap(takeHint(state, listWords)).letter) > truth.par(words));
  }
  report(
    "ruthless and hints against brute force",
    `${worse} worse moves in ${small.length} positions`,
    "none",
    worse === 0,
  );
}

function shareSolved(positions) {
  const verdicts = positions.map(({ listWords, state, code, size }) => {
    const { par } = analyseOn(listWords, state.position);
    return { size, exact: par.atLeast === par.atMost && costliestFamily(split(state.position, code)).exact };
  });
  const bands = [
    [2, 128],
    [129, 400],
    [401, Number.POSITIVE_INFINITY],
  ].map(([from, to]) => {
    const band = verdicts.filter(({ size }) => size >= from && size <= to);
    const solved = band.filter(({ exact }) => exact).length;
    return { share: solved / band.length, text: `${from} to ${to} words: ${solved} of ${band.length}` };
  });
  const measured = bands
    .map(({ text }) => text)
    .join("; ")
    .replace("to Infinity", "or more");
  report(
    "positions whose par and reply are both exact",
    measured,
    "all to 128; 90% to 400",
    bands[0].share === 1 && bands[1].share >= 0.9,
  );
}

function exactPar() {
  const rows = BUILT_IN_LISTS.map(
    ({ id, lengths }) => `${id}: ${lengths.map(({ length, par }) => `${length}→${par.atMost}`).join(" ")}`,
  );
  const isExact = BUILT_IN_LISTS.every(({ lengths }) =>
    lengths.every(({ par }) => par.atLeast === par.atMost),
  );
  report("exact par by length", rows.join("\n        "), "every length of everyday", isExact);
}

function missesForced(guesser) {
  const gains = [4, 5, 6, 7, 8, 9, 10].map((length) => {
    const listWords = builtInListWords("everyday", length);
    // Other seeds than those that the tie-break was tuned on.
    const misses = (mode) =>
      mean(
        Array.from({ length: GAMES_PER_LENGTH }, (_, game) =>
          missesOf(playOut(listWords, mode, guesser, 1000 + game).game),
        ),
      );
    return misses("ruthless") - misses("hurtful");
  });
  const measured = `${mean(gains).toFixed(2)} on average; lengths 4 to 10: ${gains.map((gain) => gain.toFixed(2)).join(" ")}`;
  report(
    `misses forced beyond hurtful's, from ${guesser.name}`,
    measured,
    "1.3, and none below 0",
    mean(gains) >= 1.3 && Math.min(...gains) >= 0,
  );
}

export function strength() {
  const positions = positionsOfGames("everyday", [3, 4, 5, 6, 7, 8, 9, 10, 11, 12], 48);
  againstBruteForce(positions);
  shareSolved(positions);
  exactPar();
  missesForced(topThree);
  missesForced(thinksOfAWord);
}
