/** The kinds of challenge, and what each deals, counts and hides. */
import { ok, type Result } from "../result.ts";
import { alphabetWith } from "../words/alphabet.ts";
import { type Entry, MAX_ENTRIES } from "../words/entries.ts";
import { labelOf } from "../words/labels.ts";
import { tidy } from "../words/spelling.ts";
import type { ListSummary } from "../words/word-list.ts";
import { Game } from "./game.ts";
import { type Hand, handOf, wordsOfEntries } from "./hand.ts";
import { dealEntries, entriesLeft, entriesLeftThisTime, playableEntries, respelled } from "./lesson.ts";
import type { GameRecord } from "./record.ts";
import { type LessonSettings, modeOf, type Plan, planGame } from "./settings.ts";
import type { ClueRule } from "./types.ts";

/** Unless it is given an end, a longer list is a dictionary to play from, and not words to get through. */
const LONGEST_LESSON_LIST = 100;

/** What the owner chose, whatever the kind. */
interface Rules {
  settings: LessonSettings;
  list: ListSummary;
  conceal: boolean;
  clues?: ClueRule;
  /** `null` is no end. Without it, the kind decides. */
  rounds?: number | null;
  standings?: boolean;
}

export type Kind =
  /** A lesson. `playable` are the entries that its settings let come up. */
  | { kind: "entries"; entries: Entry[]; playable: Entry[] }
  | { kind: "dictionary" }
  | { kind: "word" }
  | { kind: "rematch"; record: GameRecord };

export type Challenge = Rules & Kind;
type Lesson = Extract<Challenge, { kind: "entries" }>;

/** Whom a game is for. */
export interface DealRequest {
  /** In a round of a player or a room, `answers` are no possible words. Otherwise they are only avoided as the first target. */
  isRound: boolean;
  /** Earlier answers, oldest first. */
  answers: readonly string[];
}

/** An opened game, or the plan of one whose words have yet to be loaded. */
export type Deal = { record: GameRecord; hand?: Hand } | { plan: Plan };

/** Whether a challenge's list is short enough for its words to be a lesson's entries. */
export function isLessonList({ settings, list, rounds }: Rules): boolean {
  const count = list.lengths.reduce((sum, each) => sum + each.count, 0);
  return settings.answer === undefined && count > 0 && count <= (rounds ? MAX_ENTRIES : LONGEST_LESSON_LIST);
}

/** `rematch` is the game that every player starts from. */
export function kindOf(
  settings: LessonSettings,
  letters: string,
  entries?: Entry[],
  rematch?: GameRecord,
): Kind {
  if (rematch) return { kind: "rematch", record: rematch };
  if (!entries) return { kind: settings.answer === undefined ? "dictionary" : "word" };
  return { kind: "entries", entries, playable: playableEntries(entries, settings, alphabetWith(letters)) };
}

/** Whether every game of it is the same puzzle. */
export const isSingle = ({ kind }: Kind): boolean => kind === "word" || kind === "rematch";

export const hasStandings = (challenge: Kind & Pick<Rules, "standings">): boolean =>
  challenge.standings ?? isSingle(challenge);

/** Whether its owner chose words that only playing gives away. */
export const hasSecretWords = ({ kind }: Kind): boolean => kind === "entries" || kind === "word";

/** Games in all for someone with these answers, of which `played` use a round. `null` is no end. */
export function roundsOf(challenge: Challenge, played = 0, answers: readonly string[] = []): number | null {
  const { rounds } = challenge;
  if (rounds === null) return null;
  if (challenge.kind === "dictionary") return rounds ?? null;
  if (challenge.kind !== "entries") return Math.min(rounds ?? 1, 1);
  const left = entriesLeft(challenge.playable, respelled(challenge.entries, answers));
  return Math.min(rounds ?? MAX_ENTRIES, played + left.length);
}

/** The words that a game of it can end on, unless a dictionary has a say. */
function setWordsOf(challenge: Challenge): Entry[] | undefined {
  if (challenge.kind === "entries") return challenge.entries;
  const { answer } = challenge.settings;
  return answer !== undefined && modeOf(challenge.settings) === "normal"
    ? [{ word: tidy(answer) }]
    : undefined;
}

/** Finished games after any edits: in their words' present case, and withdrawn where the word has gone. */
export function afterEdits<Game extends { answer: string }>(
  challenge: Challenge,
  games: Game[],
): (Game & { withdrawn?: true })[] {
  const entries = setWordsOf(challenge);
  if (!entries) return games;
  const words = new Set(entries.map(({ word }) => word));
  const answers = respelled(
    entries,
    games.map(({ answer }) => answer),
  );
  return games.map((game, at) =>
    words.has(answers[at]) ? { ...game, answer: answers[at] } : { ...game, withdrawn: true },
  );
}

export function cluesByWord(challenge: Challenge): Map<string, string | undefined> {
  if (challenge.kind === "entries") return new Map(challenge.entries.map(({ word, clue }) => [word, clue]));
  const { answer = "", clue } = challenge.settings;
  return new Map([[tidy(answer), labelOf(clue, "") || undefined]]);
}

/** Marks what a game of the challenge keeps from its player. */
export function withSecrets({ kind, conceal, settings }: Challenge, record: GameRecord): GameRecord {
  const hidesWords = (kind === "entries" && !settings.xray) || undefined;
  // Hints go by the list, so for a word that it lacks they would be blind guesses.
  const maxHints = record.unlisted === undefined ? record.maxHints : 0;
  return { ...record, mystery: record.mystery || conceal, hidesList: true, hidesWords, maxHints };
}

function dealFromEntries(lesson: Lesson, { isRound, answers }: DealRequest, entropy: string): Result<Deal> {
  const { list, playable, clues = "shown" } = lesson;
  const { minLength: _min, maxLength: _max, ...settings } = lesson.settings;
  const left = lesson.rounds === null ? entriesLeftThisTime : entriesLeft;
  const earlier = respelled(lesson.entries, answers);
  const [pool, recent] = isRound ? [left(playable, earlier), []] : [playable, earlier];
  // A seed gives every player the same games, but not the same draws in each of them.
  const seed = settings.seed === undefined ? undefined : settings.seed + pool.length;
  const entries = dealEntries(pool, String(seed ?? entropy), recent, alphabetWith(list.letters), clues);
  const words = wordsOfEntries(entries, list.letters);
  const plan = planGame(
    { ...settings, mode: modeOf(settings), seed, answer: entries[0].word, entries, clues },
    {
      lang: list.lang,
      letters: list.letters,
      lengths: [{ length: words.lexicon.length, count: entries.length }],
    },
    entropy,
  );
  const game = plan.ok ? Game.open(plan.value, words) : plan;
  return game.ok ? ok({ record: game.value.record, hand: handOf(entries, lesson.entries) }) : game;
}

/** Deals a game. A round must be one that `roundsOf` allows. `entropy` is as for `planGame`. */
export function deal(challenge: Challenge, request: DealRequest, entropy: string): Result<Deal> {
  if (challenge.kind === "entries") return dealFromEntries(challenge, request, entropy);
  if (challenge.kind === "rematch") return ok({ record: challenge.record });
  const { settings, clues, list } = challenge;
  // Hint after hint would spell a set word out.
  const { maxHints = challenge.kind === "word" ? 1 : null } = settings;
  const plan = planGame(
    { ...settings, maxHints, clues, excludesRecent: request.isRound },
    list,
    entropy,
    request.answers,
  );
  return plan.ok ? ok({ plan: plan.value }) : plan;
}
