import { fail, ok, type Result } from "../result.ts";
import { MOVE_BUDGET } from "../search/budget.ts";
import { holds, type Position } from "../words/lexicon.ts";
import { BLANK, lengthOf } from "../words/spelling.ts";
import type { Board } from "./board.ts";
import { describeFamilies, describeWordFamilies, familyOf, narrow, split } from "./families.ts";
import { bestLetter } from "./hints.ts";
import { analyseOn, analyseOpening, type ListWords } from "./list-words.ts";
import { openingPosition, withClue, without, wordsNamed } from "./possible-words.ts";
import { type GameRecord, latest, missesOf, statusOf, type Target, type Turn } from "./record.ts";
import type { Par, Review, ReviewClue, ReviewTurn, TieRule } from "./types.ts";

/** The turns that leave more words than this share a few moves' budgets. A smaller search ends early by itself. */
const FEW_WORDS = 32;
const SHARED_BUDGET = 8 * MOVE_BUDGET;
/** Judging a turn reads every possible word. Past this many cells, wrong words keep the judgement before them. */
const CELLS_FOR_WORD_TURNS = 20_000_000;

/** What a guess could have led to, and what it did lead to. */
interface Fork extends Pick<ReviewTurn, "families" | "familyCount"> {
  position: Position;
}

function letterFork(position: Position, pattern: string, turn: Turn, ties?: TieRule): Fork {
  const made = split(position, position.lexicon.alphabet.codeOfCharacter(turn.guess));
  const chosen = familyOf(made, turn.target.word);
  const families = describeFamilies(made, chosen, pattern, { ties });
  return { families, familyCount: made.families.length, position: narrow(made, chosen) };
}

/** `named` are the words that the guess names, of those that were ever possible. */
function wordFork(position: Position, pattern: string, turn: Turn, named: number[] = []): Fork {
  const possible = named.filter((word) => holds(position.words, word));
  const rest = without(position, possible);
  const word = turn.hit ? turn.target.word : possible.at(0);
  const families = describeWordFamilies(rest, word, pattern, turn.hit);
  const left = turn.hit ? { ...position, words: Int32Array.of(turn.target.word) } : rest;
  return { families, familyCount: families.length, position: left };
}

function holding(held: Target, target: Target): Pick<ReviewTurn, "dodged" | "held" | "target"> {
  return { dodged: target.word !== held.word, held: held.spelling, target: target.spelling };
}

function clueIn({ asked, turns, opening }: GameRecord): ReviewClue | undefined {
  if (!asked) return undefined;
  const { turn, possible, target } = asked;
  return { turn, possible, ...holding((turns[turn - 1] ?? opening).target, target) };
}

/** A subset is never harder than its set, so each turn's bounds hold for its neighbours too. */
function tighten(pars: Par[]): void {
  for (let at = 1; at < pars.length; at++) pars[at].atMost = Math.min(pars[at].atMost, pars[at - 1].atMost);
  for (let at = pars.length - 1; at > 0; at--)
    pars[at - 1].atLeast = Math.max(pars[at - 1].atLeast, pars[at].atLeast);
}

/** A review that names only the answer. Even a family's pattern can spell another word. */
function withoutOtherWords(told: Review): Review {
  const { answer, opening, turns, asked } = told;
  const hide = (word: string): string => (word === answer ? word : BLANK.repeat(lengthOf(answer)));
  return {
    ...told,
    opening: { ...opening, target: hide(opening.target) },
    ...(asked && { asked: { ...asked, held: hide(asked.held), target: hide(asked.target) } }),
    turns: turns.map((turn) => ({
      ...turn,
      held: hide(turn.held),
      target: hide(turn.target),
      families: turn.families.filter(({ chosen }) => chosen).map((family) => ({ ...family, examples: [] })),
    })),
  };
}

/** Replays a finished game's stored outcomes, and judges each guess. */
export function review(game: GameRecord, words: ListWords): Result<Review> {
  if (statusOf(game) === "playing")
    return fail("game_in_progress", "A review would give the word away. Finish or resign first.");
  const { opening } = game;
  const { length } = words.lexicon;
  const searches = game.turns.filter(({ possible }) => possible > FEW_WORDS).length;
  let cellsLeft = CELLS_FOR_WORD_TURNS;
  let board: Board = opening;
  let held = opening.target;
  let position = openingPosition(game, words.lexicon);
  let analysis = analyseOpening(words, position, opening);
  let keptBest: string | undefined;
  const pars = [{ ...analysis.par }];
  const guessedWords = wordsNamed(
    position,
    game.turns.filter(({ kind }) => kind === "word").map(({ guess }) => guess),
  );

  const replayed = game.turns.map((turn, at) => {
    if (game.asked?.turn === at) {
      position = withClue(position, game);
      held = game.asked.target;
      analysis = analyseOn(words, position, analysis.book);
      keptBest = undefined;
      pars.push({ ...analysis.par });
    }
    const before = position.words.length;
    const best = keptBest ?? bestLetter(position, board, analysis.book);
    const { position: left, ...fork } =
      turn.kind === "letter"
        ? letterFork(position, board.pattern, turn, game.ties)
        : wordFork(position, board.pattern, turn, guessedWords.get(turn.guess));
    if (turn.kind === "word") cellsLeft -= left.words.length * length;
    keptBest = turn.kind === "word" && !turn.hit && cellsLeft < 0 ? best : undefined;
    // Fewer words are never harder, so only the lower bound is lost.
    if (keptBest) analysis = { ...analysis, par: { ...analysis.par, atLeast: 0 } };
    else if (left.words.length < before) {
      const budget =
        left.words.length > FEW_WORDS ? Math.min(MOVE_BUDGET, SHARED_BUDGET / searches) : MOVE_BUDGET;
      analysis = analyseOn(words, left, analysis.book, budget);
    }
    pars.push({ ...analysis.par });
    const { target, ...outcome } = turn;
    const move = holding(held, target);
    board = {
      pattern: turn.pattern,
      wrong: turn.kind === "letter" && !turn.hit ? [...board.wrong, turn.guess] : board.wrong,
    };
    held = target;
    position = left;
    const [par, parAfter] = pars.slice(-2);
    return { ...outcome, ...fork, ...move, best, par, parAfter, keptWords: left.words.length === before };
  });

  tighten(pars);
  const turns = replayed.map(({ keptWords, ...turn }): ReviewTurn => {
    const { par, parAfter } = turn;
    const miss = +!turn.hit;
    const cost = keptWords
      ? { atLeast: miss, atMost: miss }
      : {
          atLeast: miss + parAfter.atLeast - par.atMost,
          atMost: miss + Math.min(0, parAfter.atMost - par.atLeast),
        };
    return { ...turn, cost };
  });
  const asked = clueIn(game);
  const told: Review = {
    answer: latest(game).target.spelling,
    mode: game.mode,
    misses: missesOf(game),
    switches: [...turns, asked].filter((move) => move?.dodged).length,
    ...(asked && { asked }),
    opening: {
      pattern: opening.pattern,
      possible: opening.possible,
      target: opening.target.spelling,
      par: pars[0],
    },
    turns,
  };
  return ok(game.hidesWords ? withoutOtherWords(told) : told);
}
