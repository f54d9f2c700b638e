import * as z from "zod";
import { HOST_MODES, MODES } from "../engine/rules/hosts.ts";
import type * as engine from "../engine/rules/types.ts";
import { PROBLEMS, type ProblemCode } from "./problems.ts";

const count = z.int().min(0);
const strings = z.array(z.string());
const deleteToken = z.string().describe("Shown only once. Send it as a bearer token to delete.");

const Par = z
  .object({ atLeast: z.int(), atMost: z.int() })
  .meta({ id: "Par", description: "Proven bounds on a number of misses. They are equal when it is exact." });

const values = z
  .record(z.string(), z.union([z.string(), z.number()]))
  .optional()
  .describe("What the sentence names, for a program that words its own.");
const cause = { code: z.string(), reason: z.string().describe("In English."), values };

const skipped = z
  .array(z.object({ line: count, text: z.string(), ...cause }).meta({ id: "Skipped" }))
  .describe("The first 100 things that did not become words.");
const skippedInlineWords = { skipped: skipped.optional(), skippedCount: count.optional() };

const game = {
  id: z.string().describe("Unguessable. Whoever holds it may play."),
  mode: z.enum(MODES).describe("Reads `mystery` while the mode is a secret."),
  status: z.enum(["playing", "won", "lost"]),
  pattern: z.string().describe("The board in lower case, with _ for each blank."),
  length: count.describe("The board's length in code points, spaces included."),
  guessed: strings.describe("Every letter guessed, in order, a starting board's first."),
  wrong: strings.describe("The letters that are not in the word."),
  wrongWords: strings.describe("The whole-word guesses that missed."),
  lives: count.nullable().describe("The lives at the start. `null` is no limit."),
  livesLeft: count.nullable().describe("The game is lost when this reaches 0."),
  misses: count.describe("Wrong guesses made, letters and words. A starting board's are not counted."),
  turns: count.describe("Guesses made, repeats aside."),
  hints: count.describe("Hints taken."),
  maxHints: count.nullable().describe("`null` is no limit."),
  xray: z.boolean().describe("Whether the host's hand is on show."),
  mystery: z.boolean().describe("Whether the mode is, or was, a secret."),
  par: Par.optional(),
  list: z.string().optional().describe("Absent with inline words, and while a challenge hides it."),
  challenge: z.string().optional().describe("The challenge that it was started from."),
  lang: z.string(),
  alphabet: strings.describe("The language's keys, whatever the words are."),
  possible: count.optional().describe("With `xray` or `showCount`, or once the game is over."),
  answer: z.string().optional().describe("Once the game is over."),
};

export const Game = z.object(game).meta({ id: "Game" }) satisfies z.ZodType<engine.GameView>;
export const NewGame = z.object({ ...game, ...skippedInlineWords }).meta({ id: "NewGame" });
export const GuessResult = z
  .object({
    ...game,
    hit: z.boolean().describe("For a repeat, what it was the first time."),
    repeated: z.boolean().describe("Whether it had been guessed before, and so changed nothing."),
  })
  .meta({ id: "GuessResult" });

export const Hint = z.object({ letter: z.string(), hints: count }).meta({ id: "Hint" });

const family = { pattern: z.string(), count, hit: z.boolean(), examples: strings };

export const Xray = z
  .object({
    target: z.string().describe("The word that the host holds now."),
    possible: count,
    words: strings,
    families: z.array(z.object(family)).optional().describe("With `letter`. Largest first."),
  })
  .meta({ id: "Xray" }) satisfies z.ZodType<engine.Xray>;

const ReviewTurn = z
  .object({
    guess: z.string(),
    kind: z.enum(["letter", "word"]),
    hit: z.boolean(),
    mode: z.enum(HOST_MODES).describe("The mode that answered this guess."),
    pattern: z.string().describe("The board after the guess."),
    possible: count.describe("The count of possible words after the guess."),
    families: z
      .array(z.object({ ...family, chosen: z.boolean() }))
      .describe("Largest first: up to 500, and always the chosen one."),
    familyCount: count,
    dodged: z.boolean().describe("Whether the host left the word that it held."),
    held: z.string().describe("The word that the host held before the guess."),
    target: z.string().describe("The word that the host held after the guess."),
    best: z.string().describe("The best letter known before the guess."),
    par: Par,
    parAfter: Par,
    cost: Par,
  })
  .meta({
    id: "ReviewTurn",
    description: "`par` is that before the guess. `cost` is this guess's miss plus `parAfter`, less `par`.",
  });

export const Review = z
  .object({
    answer: z.string(),
    mode: z.enum(HOST_MODES),
    misses: count,
    opening: z.object({ pattern: z.string(), possible: count, target: z.string(), par: Par }),
    turns: z.array(ReviewTurn),
  })
  .meta({ id: "Review" }) satisfies z.ZodType<engine.Review>;

export const Solution = z
  .object({
    possible: count,
    words: strings.describe("The first 100 possible words."),
    letter: z.string().nullable().describe("`null` when no word fits, or the board is full."),
    par: Par,
    ...skippedInlineWords,
  })
  .meta({ id: "Solution" }) satisfies z.ZodType<engine.Solution>;

const list = {
  id: z.string(),
  name: z.string(),
  lang: z.string(),
  count,
  alphabet: strings,
  lengths: z.array(z.object({ length: count, count, par: Par.optional() })),
};

export const List = z.object(list).meta({ id: "List" });
export const NewList = z
  .object({
    ...list,
    sample: strings.describe("The first words read."),
    skipped,
    skippedCount: count,
    deleteToken,
  })
  .meta({ id: "NewList" });

const challenge = {
  id: z.string(),
  title: z.string(),
  untitled: z.boolean().describe("Whether `title` is only the default."),
  url: z.string().describe("The link to send to players."),
  mode: z.enum(MODES).describe("Reads `mystery` when concealed."),
  conceal: z.boolean().describe("Whether the mode is hidden until a game is over."),
  lang: z.string(),
  single: z.boolean().describe("Whether every game of it is the same puzzle."),
  date: z.string().optional().describe("For a daily puzzle, as are `start`, `lives` and `par`."),
  start: z.object({ pattern: z.string(), wrong: strings }).optional(),
  lives: count.optional(),
  par: Par.optional(),
};

export const Challenge = z.object(challenge).meta({ id: "Challenge" });
export const NewChallenge = z
  .object({ ...challenge, ...skippedInlineWords, deleteToken })
  .meta({ id: "NewChallenge" });

export const Health = z.object({ status: z.literal("ok"), version: z.string() }).meta({ id: "Health" });

export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum(Object.keys(PROBLEMS) as ProblemCode[]),
    detail: z.string(),
    field: z.string().optional().describe("The field at fault."),
    values,
    cause: z.object(cause).optional().describe("Why a word or a file was refused."),
    lengths: z.array(count).optional().describe("With `no_words_of_length`: the lengths that exist."),
    columns: z
      .array(z.object({ column: count, name: z.string().optional(), sample: strings }))
      .optional()
      .describe("With `ambiguous_columns` and `unknown_column`."),
    skipped: skipped.optional(),
  })
  .meta({ id: "Problem" });

export type Game = z.infer<typeof Game>;
export type NewGame = z.infer<typeof NewGame>;
export type GuessResult = z.infer<typeof GuessResult>;
export type Hint = z.infer<typeof Hint>;
export type List = z.infer<typeof List>;
export type NewList = z.infer<typeof NewList>;
export type Challenge = z.infer<typeof Challenge>;
export type NewChallenge = z.infer<typeof NewChallenge>;
export type Problem = z.infer<typeof Problem>;
