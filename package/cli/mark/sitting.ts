/** Plays one script with one run of a program, up to its first fault. */
import { quote } from "../../../engine/result.ts";
import { allowedFamilies, type Rule } from "../../../engine/rules/check.ts";
import { byTieRule, type Family, narrow, type Split, split } from "../../../engine/rules/families.ts";
import { alphabetWith, ENGLISH } from "../../../engine/words/alphabet.ts";
import { Lexicon, type Position, spellings } from "../../../engine/words/lexicon.ts";
import { BLANK } from "../../../engine/words/spelling.ts";
import { Fault, type FaultKind } from "../failure.ts";
import { readPrintedBoard } from "../printed-board.ts";
import { KEEP_OUTPUT_CLEAN, type Program } from "../program.ts";
import { type Game, guessLine, newLine, type Round, type Script, wordLines } from "./script.ts";

export type Candidate = Pick<
  Program,
  "tell" | "exchange" | "settle" | "close" | "unread" | "errorText" | "slowestMs"
>;

/** A fault, and the game up to it. */
export interface Finding {
  kind: FaultKind;
  /** What the program did, as a sentence without its subject. */
  message: string;
  /** All that it was sent. The last guess is the one that it failed on. */
  played: Script;
  words: string[];
  guesses: string[];
  /** Its answers to the guesses before the last. */
  boards: string[];
  /** Those of the last guess, largest first. */
  families: { board: string; words: string[] }[];
  expected: string[];
  got: string | null;
  errorText: string;
  /** It was not shrunk, so what came before its game may have nothing to do with it. */
  isUncut?: boolean;
}

type TurnFault = Omit<Finding, "played" | "errorText">;

const LONGEST_KEPT = 200;
const HELD_BACK =
  "answered only once its input had ended. Read one line at a time, and flush the output after each board.";
const SPARE_BOARDS = `printed more boards than there were guesses. Print one for each "guess", and none for "new" or at a game's end.`;

const lexicons = new WeakMap<Round, Lexicon[]>();

/** Kept, because every submission plays the same rounds. */
function openingOf(round: Round, length: number): Position {
  const known = lexicons.get(round) ?? [];
  lexicons.set(round, known);
  known[length] ??= new Lexicon(
    round.words.flatMap((word) => (word.length === length ? `${word}\n` : [])).join(""),
    length,
    alphabetWith(ENGLISH.letters),
  );
  return { lexicon: known[length], words: known[length].everyWord };
}

const allOf = (position: Position): string[] => spellings(position, 0, Infinity);
const boardIn = (line: string): string => readPrintedBoard(line, "").toLowerCase();

/** Whether a line is meant as a board of this game, true or not, and is no message that happens to be as long. */
function isBoard(line: string, words: string[], guesses: string[]): boolean {
  const board = boardIn(line);
  if (board.length !== words[0].length || !/^[a-z_]+$/.test(board)) return false;
  return board.includes(BLANK) || words.includes(board) || [...board].every((cell) => guesses.includes(cell));
}

function whyUntrue(got: string, guesses: string[], boards: string[]): string {
  const lost = [...(boards.at(-1) ?? "")].find((cell, place) => cell !== BLANK && cell !== got[place]);
  if (lost) return `which loses the "${lost}" that it had shown`;
  const extra = [...got].find((cell) => cell !== BLANK && !guesses.includes(cell));
  if (extra) return `though "${extra}" was not guessed in this game`;
  return `which fits no word${boards.length > 0 ? " that its earlier answers left" : ""}`;
}

/** Adds each guess to `guesses` as it is sent. */
async function playGame(
  program: Candidate,
  opening: Position,
  planned: Game,
  guesses: string[],
  rule: Rule,
): Promise<TurnFault | undefined> {
  const { lexicon } = opening;
  const boards: string[] = [];
  const boardOf = ({ member }: Family): string =>
    lexicon.spelling(member).replace(/./g, (cell) => (guesses.includes(cell) ? cell : BLANK));

  function faultAt(made: Split, answer: string | Fault): TurnFault {
    const sorted = made.families.toSorted(byTieRule(made, rule.ties === "any" ? undefined : rule.ties));
    const families = sorted.map((family) => ({ board: boardOf(family), words: allOf(narrow(made, family)) }));
    const expected = allowedFamilies({ ...made, families: sorted }, rule).map(boardOf);
    const turn = { words: allOf(opening), guesses, boards, families, expected };
    if (answer instanceof Fault) return { ...turn, kind: answer.kind, message: answer.message, got: null };
    const answered = `answered "${guessLine(guesses[guesses.length - 1])}" with`;
    if (!isBoard(answer, turn.words, guesses)) {
      const advice = /^[a-z]*_[a-z_]*$/.test(answer) ? "" : ` ${KEEP_OUTPUT_CLEAN}`;
      const message = `${answered} ${quote(answer)}, which is no board of length ${lexicon.length}.${advice}`;
      return { ...turn, kind: "unreadable", message, got: answer.slice(0, LONGEST_KEPT) };
    }
    const got = boardIn(answer);
    if (!families.some(({ board }) => board === got))
      return {
        ...turn,
        kind: "lie",
        message: `${answered} ${got}, ${whyUntrue(got, guesses, boards)}.`,
        got,
      };
    const others = expected.length > 2 ? " or another as large" : "";
    const message = `${answered} ${got}, where ${rule.mode} gives ${expected.slice(0, 2).join(" or ")}${others}.`;
    return { ...turn, kind: "wrong_family", message, got };
  }

  program.tell([newLine(lexicon.length)]);
  for (let position = opening; boards.at(-1)?.includes(BLANK) ?? true; ) {
    const guess =
      planned.guesses[guesses.length] ??
      [...lexicon.spelling(position.words[0])].find((letter) => !guesses.includes(letter));
    guesses.push(guess);
    const made = split(position, lexicon.alphabet.codeOfCharacter(guess));
    let line: string;
    try {
      line = await program.exchange(guessLine(guess));
    } catch (error) {
      if (error instanceof Fault) return faultAt(made, error);
      throw error;
    }
    const board = boardIn(line);
    const family = allowedFamilies(made, rule).find((each) => boardOf(each) === board);
    if (!family) return faultAt(made, line);
    boards.push(board);
    position = narrow(made, family);
  }
  return undefined;
}

async function playScript(
  program: Candidate,
  script: Script,
  rule: Rule,
): Promise<Omit<Finding, "errorText"> | undefined> {
  const played: Script = [];
  for (const round of script) {
    const games: Game[] = [];
    played.push({ ...round, games });
    program.tell(wordLines(round.words));
    for (const planned of round.games) {
      const game: Game = { length: planned.length, guesses: [] };
      games.push(game);
      const fault = await playGame(program, openingOf(round, game.length), planned, game.guesses, rule);
      if (fault) return { ...fault, played };
    }
  }
  return undefined;
}

/** A program that prints a spare board seems a turn behind from then on, and so to lie or to choose badly. */
async function isTurnBehind(program: Candidate, fault: TurnFault): Promise<boolean> {
  const { kind, got, words, guesses } = fault;
  if (got === null || kind === "unreadable") return false;
  // An old board cannot show this guess, unless it is the full one of the last game.
  if (got.includes(guesses[guesses.length - 1]) && got.includes(BLANK)) return false;
  await program.settle();
  return program.unread.some((line) => isBoard(line, words, guesses));
}

export async function sit(program: Candidate, script: Script, rule: Rule): Promise<Finding | undefined> {
  let fault: Omit<Finding, "errorText"> | undefined;
  let errorText: string;
  try {
    fault = await playScript(program, script, rule);
    if (fault && (await isTurnBehind(program, fault)))
      fault = { ...fault, kind: "unreadable", message: SPARE_BOARDS };
    // What it says once its input is cut off in the middle of a game would only mislead.
    errorText = program.errorText;
  } finally {
    await program.close();
  }
  if (!fault) return undefined;
  const { kind, message, words, guesses } = fault;
  const wasHeldBack = kind === "hang" && program.unread.some((line) => isBoard(line, words, guesses));
  return { ...fault, message: wasHeldBack ? HELD_BACK : message, errorText };
}
