import assert from "node:assert/strict";
import { chosenFamily, familiesOf, missesAfter, outcomesOfWord, perfectMisses } from "../support/naive.ts";

/** Plain minimax is too slow beyond this. */
const MOST_WORDS_SOLVED = 6;

function checkRuthless(board, words, families, chosen, letter) {
  if (board.livesLeft === 1 && families.some(({ hit }) => !hit))
    assert(!chosen.hit, "It spared the last life");
  else if (words.length <= MOST_WORDS_SOLVED) {
    const cost = +!chosen.hit + perfectMisses(chosen.words);
    assert.equal(cost, missesAfter(words, letter), "It did not choose the costliest family");
  }
}

function afterLetter(board, words, { guess, mode, held, pattern }) {
  assert(!board.guessed.includes(guess), `${guess} was played twice`);
  const families = familiesOf(words, board.guessed, guess);
  const chosen = families.find((family) => family.pattern === pattern);
  assert(chosen, `No possible word gives ${pattern}`);
  if (mode === "ruthless") checkRuthless(board, words, families, chosen, guess);
  else if (mode !== "sly")
    assert.equal(pattern, chosenFamily(mode, families, held).pattern, `${mode} chose the wrong family`);
  const wrong = chosen.hit ? board.wrong : [...board.wrong, guess];
  return { hit: chosen.hit, left: chosen.words, pattern, guessed: [...board.guessed, guess], wrong };
}

function afterWord(board, words, { guess, mode, held, hit }) {
  assert(!board.wrongWords.includes(guess), `${guess} was played twice`);
  assert(outcomesOfWord(mode, words, held, guess).includes(hit), `${mode} answered ${guess} wrongly`);
  if (hit) return { hit: true, left: [guess], pattern: guess };
  const left = words.filter((word) => word !== guess);
  return { hit: false, left, wrongWords: [...board.wrongWords, guess] };
}

/** Plays a review's guesses by the naive rules, and gives the board that must have stood after each. */
export function replay(allWords, { length, lives }, review) {
  let words = allWords.filter((word) => word.length === length);
  const opening = { pattern: "_".repeat(length), guessed: [], wrong: [], wrongWords: [] };
  const boards = [{ ...opening, lives, livesLeft: lives, misses: 0, possible: words.length }];
  for (const turn of review.turns) {
    const board = boards.at(-1);
    assert(board.livesLeft !== 0 && board.pattern.includes("_"), "A guess was played after the end");
    assert(words.includes(turn.held), `The host held ${turn.held}, which was not possible`);
    assert.equal(turn.mode, review.mode);
    const { hit, left, ...changes } = (turn.kind === "letter" ? afterLetter : afterWord)(board, words, turn);
    assert.equal(turn.hit, hit);
    words = left;
    const misses = board.misses + +!hit;
    const livesLeft = lives === null ? null : lives - misses;
    boards.push({ ...board, ...changes, misses, livesLeft, possible: words.length });
  }
  assert(words.includes(review.answer), `The answer ${review.answer} does not fit the board`);
  return boards;
}
