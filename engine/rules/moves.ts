import { draw } from "../random.ts";
import { type Failure, fail, ok, quote, type Result } from "../result.ts";
import { type Alphabet, alphabetWith } from "../words/alphabet.ts";
import { holds, type Position } from "../words/lexicon.ts";
import { isReadingOf } from "../words/readings.ts";
import { tidy, whyUnplayable } from "../words/spelling.ts";
import { guessedLetters, readLetter, whyMisfit } from "./board.ts";
import { narrow, split } from "./families.ts";
import { HOSTS, type Situation } from "./hosts.ts";
import { redraw, solvedPattern } from "./pattern.ts";
import { readingsOn, without, wordsNamed } from "./possible-words.ts";
import {
  boardOf,
  type GameRecord,
  type GameState,
  latest,
  livesLeftOf,
  statusOf,
  type Target,
  type Turn,
  wrongGuesses,
} from "./record.ts";
import type { Guess, GuessOutcome, HostMode } from "./types.ts";

/** With no limit on lives, only this bounds the size of a stored game. */
export const MAX_WRONG_WORDS = 500;
/** A review reads every possible word for each turn, so a huge opening allows fewer wrong words. */
const HUGE = { cells: 1_000_000, wrongWords: 100 };

/** A guess that has been checked and has not been made before. */
interface Move {
  kind: Turn["kind"];
  guess: string;
  mode: HostMode;
}

interface Reply {
  /** The guess as it is stored, where that may differ from what was typed. */
  guess?: string;
  hit: boolean;
  pattern: string;
  position: Position;
}

export function gameOver(game: GameRecord): Failure {
  return fail("game_over", `The game is already ${statusOf(game)}. Start a new one.`);
}

function readWord(typed: string, alphabet: Alphabet): Result<string> {
  const word = tidy(typed);
  const cause = whyUnplayable(word, alphabet);
  if (!cause) return ok(solvedPattern(word, alphabet));
  return fail("invalid_word", `${quote(typed)} cannot be played: ${cause.reason}.`, {
    cause,
    values: { word },
  });
}

function readMove(game: GameRecord, { letter, word, mode }: Guess, alphabet: Alphabet): Result<Move> {
  if ((letter === undefined) === (word === undefined)) {
    const code = letter === undefined ? "invalid_field" : "conflicting_fields";
    return fail(code, 'Give either "letter" or "word", as in {"letter":"e"}.');
  }
  if (mode !== undefined && !game.xray) {
    return fail("xray_required", 'A guess may set "mode" only in a game created with "xray": true.');
  }
  const read = letter !== undefined ? readLetter(letter, alphabet) : readWord(word ?? "", alphabet);
  if (!read.ok) return read;
  return ok({ kind: letter !== undefined ? "letter" : "word", guess: read.value, mode: mode ?? game.mode });
}

/** The earlier turn that named the same word, however either was typed. */
function earlierWord({ game, position }: GameState, guess: string): Turn | undefined {
  const { alphabet } = position.lexicon;
  const meant = new Map(
    readingsOn(position, guess).map(({ spelling }) => [alphabet.fold(spelling), spelling]),
  );
  const earlier = game.turns.findLast(
    (turn) =>
      turn.kind === "word" &&
      readingsOn(position, turn.guess).some((reading) => {
        const spelling = meant.get(alphabet.fold(reading.spelling));
        return spelling !== undefined && isReadingOf(reading, spelling, alphabet);
      }),
  );
  // "massstab" after a wrong "masßtab" still names "Maßstab", and to call that a miss would be a lie.
  return earlier && !earlier.hit && wordsNamed(position, [guess]).get(guess)?.length ? undefined : earlier;
}

/** Whether the same guess hit the first time, or nothing if it is new. */
function earlierHit(state: GameState, { kind, guess }: Move, alphabet: Alphabet): boolean | undefined {
  const { game } = state;
  if (kind === "word") return earlierWord(state, guess)?.hit;
  if (guessedLetters(game.opening, alphabet).includes(guess)) return !game.opening.wrong.includes(guess);
  return game.turns.find((turn) => turn.kind === kind && turn.guess === guess)?.hit;
}

export function situationOf(game: GameRecord, purpose = "family"): Situation {
  const { target, possible } = latest(game);
  return {
    target: target.word,
    possible,
    livesLeft: livesLeftOf(game),
    ties: game.ties,
    draw: (bound) => draw(game.seed, `${purpose} ${game.turns.length}`, bound),
  };
}

/** The word that the host holds once this position is left: the same as before, if it can be. */
export function targetIn({ lexicon, words }: Position, game: GameRecord, purpose: string): Target {
  const { target } = latest(game);
  if (holds(words, target.word)) return target;
  const word = words[situationOf(game, purpose).draw(words.length)];
  return { word, spelling: lexicon.spelling(word) };
}

function answerLetter({ game, position }: GameState, { guess, mode }: Move): Reply {
  const { pattern } = latest(game);
  const families = split(position, position.lexicon.alphabet.codeOfCharacter(guess));
  const family = HOSTS[mode].choose(families, situationOf(game));
  const left = narrow(families, family);
  return { hit: family.number !== 0, pattern: redraw(pattern, left, families.letter), position: left };
}

function answerWord({ game, position }: GameState, { guess, mode }: Move): Reply {
  const { lexicon, words } = position;
  const { pattern, target } = latest(game);
  const named = wordsNamed(position, [guess]).get(guess) ?? [];
  const word = named.includes(target.word) ? target.word : named.at(0);
  const [reading] = readingsOn(position, guess);
  // A guess is kept in the board's own signs, unless it would then name fewer words.
  const kept = reading.joined.length === 0 ? reading.spelling : undefined;
  if (word !== undefined && (words.length === named.length || HOSTS[mode].accepts(word, situationOf(game)))) {
    const solved = solvedPattern(lexicon.spelling(word), lexicon.alphabet);
    return {
      guess: kept ?? solved,
      hit: true,
      pattern: solved,
      position: { lexicon, words: Int32Array.of(word) },
    };
  }
  const left = without(position, named);
  return { guess: kept, hit: false, pattern: redraw(pattern, left), position: left };
}

function refuseWord({ game, position }: GameState, word: string, alphabet: Alphabet): Failure | undefined {
  const board = boardOf(game);
  const causes = readingsOn(position, word).map(({ spelling }) => whyMisfit(spelling, board, alphabet));
  const cause = causes.includes(undefined) ? undefined : (causes[0] ?? whyMisfit(word, board, alphabet));
  if (cause) {
    const detail = `${quote(word)} does not fit the board: ${cause.reason}. No life was lost.`;
    return fail("word_does_not_fit", detail, { cause, values: { word } });
  }
  const most = game.opening.possible * game.length > HUGE.cells ? HUGE.wrongWords : MAX_WRONG_WORDS;
  if (wrongGuesses(game, "word").length < most) return undefined;
  const detail = `This game takes ${most} wrong words. Go on with letters.`;
  return fail("too_many_words_guessed", detail, { values: { limit: most } });
}

/** Plays one guess. A repeat gives back the same state. */
export function play(state: GameState, guess: Guess): Result<GameState & GuessOutcome> {
  const { game } = state;
  const alphabet = alphabetWith(game.letters);
  const read = readMove(game, guess, alphabet);
  if (!read.ok) return read;
  const move = read.value;
  const hitBefore = earlierHit(state, move, alphabet);
  if (hitBefore !== undefined) return ok({ game, position: state.position, hit: hitBefore, repeated: true });
  if (statusOf(game) !== "playing") return gameOver(game);
  const refusal = move.kind === "word" && refuseWord(state, move.guess, alphabet);
  if (refusal) return refusal;

  const reply = (move.kind === "letter" ? answerLetter : answerWord)(state, move);
  const { hit, pattern, position } = reply;
  const turn: Turn = {
    kind: move.kind,
    guess: reply.guess ?? move.guess,
    mode: move.mode,
    hit,
    pattern,
    possible: position.words.length,
    target: targetIn(position, game, "turn"),
  };
  return ok({ game: { ...game, turns: [...game.turns, turn] }, position, hit, repeated: false });
}

/** Ends a game as lost. A finished game comes back as it is. */
export function resign(game: GameRecord): GameRecord {
  return statusOf(game) === "playing" ? { ...game, resigned: true } : game;
}
