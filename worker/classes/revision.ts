/** What a class's earlier lessons give its next one: rules, and words that need more work. */
import { fail, ok } from "../../engine/result.ts";
import { cluesByWord } from "../../engine/rules/challenge.ts";
import { counted, pointsOf } from "../../engine/rules/marks.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import type { RevisionRequest } from "../../protocol/schemas/class-schemas.ts";
import { challengeNotFound } from "../challenges/call-challenge.ts";
import type { StoredChallenge } from "../challenges/formats.ts";
import { closedChallenge, sourceOf } from "../challenges/open-challenge.ts";
import { resultsOf } from "../challenges/results.ts";
import type { ClassLessons } from "./lessons.ts";

const ABOUT_THE_WORDS = new Set<string>([
  ...(["title", "entries", "words", "list", "game", "answer", "clue"] as const),
  ...(["length", "minLength", "maxLength", "start", "seed"] as const),
] satisfies (keyof ChallengeRequest)[]);

/** What of a lesson would suit any other words. */
export const rulesOf = (stored: StoredChallenge): ChallengeRequest =>
  Object.fromEntries(Object.entries(sourceOf(stored)).filter(([field]) => !ABOUT_THE_WORDS.has(field)));

/** The newest of these rules. But a word that was said may have no clue, and one may have been missed for its accent. */
function rulesForAll(oldestFirst: ChallengeRequest[]): ChallengeRequest {
  const rules = oldestFirst.findLast(({ say }) => say) ?? oldestFirst.at(-1);
  return oldestFirst.some(({ accents }) => accents === "count")
    ? { ...rules, accents: "count" }
    : { ...rules };
}

interface Tally {
  word: string;
  clue?: string;
  lang: string;
  /** The ids of the lessons in which it was played. */
  lessons: Set<string>;
  /** By key, the points that each pupil fell short by when they last met it. */
  shortfalls: Map<string, number>;
}

/** The words that were played, those of the newest lesson first. */
function talliesOf(lessons: ClassLessons, ids: string[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const id of ids.toReversed()) {
    const { store, roster } = lessons.peek(id);
    const challenge = closedChallenge(store.challenge);
    const { lang } = challenge.list;
    const clues = cluesByWord(challenge);
    for (const { key, games } of resultsOf(roster.rows(), challenge)) {
      for (const game of counted(games).reverse()) {
        const word = game.answer;
        const tally: Tally = tallies.get(`${lang} ${word}`) ?? {
          word,
          lang,
          lessons: new Set(),
          shortfalls: new Map(),
        };
        tallies.set(`${lang} ${word}`, tally);
        tally.lessons.add(id);
        tally.clue ??= clues.get(word);
        if (!tally.shortfalls.has(key)) tally.shortfalls.set(key, 1 - pointsOf([game]));
      }
    }
  }
  return [...tallies.values()];
}

export function revisionOf(
  lessons: ClassLessons,
  { count = 10, title = "Revision", lessons: chosen }: RevisionRequest,
): ApiResult<ChallengeRequest> {
  const unknown = chosen?.find((id) => !lessons.has(id));
  if (unknown) return challengeNotFound(unknown);
  const ids = lessons.list.map(({ id }) => id).filter((id) => chosen?.includes(id) ?? true);
  const words = talliesOf(lessons, ids)
    .map((tally) => ({ ...tally, shortfall: [...tally.shortfalls.values()].reduce((a, b) => a + b) }))
    .filter(({ shortfall }) => shortfall > 0)
    .sort((a, b) => b.shortfall - a.shortfall);
  if (words.length === 0)
    return fail(
      "nothing_to_revise",
      "No pupil missed a word, or needed help with one, when they last met it.",
    );
  const [{ lang }] = words;
  const worst = words.filter((word) => word.lang === lang).slice(0, count);
  const sources = ids.filter((id) => worst.some((word) => word.lessons.has(id)));
  const rules = rulesForAll(sources.map((id) => rulesOf(lessons.recordOf(id))));
  const entries = worst.map(({ word, clue }) => ({ word, clue }));
  return ok({ ...rules, rounds: undefined, title, lang, entries });
}
