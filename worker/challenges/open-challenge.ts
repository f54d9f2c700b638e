/** A stored challenge as its players and its owner meet it. */
import { fail, ok } from "../../engine/result.ts";
import { playableEntries } from "../../engine/rules/lesson.ts";
import { modeOf } from "../../engine/rules/settings.ts";
import { alphabetWith } from "../../engine/words/alphabet.ts";
import { type Entry, MAX_ENTRIES } from "../../engine/words/entries.ts";
import type { WordList } from "../../engine/words/word-list.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { Challenge, ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import { findList } from "../lists/find-list.ts";
import { addressIn, loadWords } from "../lists/load.ts";
import type { StoredChallenge } from "./formats.ts";

/** Stored as the title of a challenge that was given none. */
export const DEFAULT_TITLE = "Hangman";
/** A longer list is a dictionary to play from, and not words to get through. */
const LONGEST_LESSON_LIST = 100;

/** A challenge with its list looked up. It holds the secrets, so it goes only to other objects. */
export interface OpenChallenge extends StoredChallenge {
  list: WordList;
  /** The words that can come up, where they are few enough to be ticked off one by one. */
  playable?: Entry[];
  /** The most games for a player, before `playable` is counted. */
  mostGames: number | null;
}

export type ChallengeView = Omit<Challenge, "url">;

const linesOf = (texts: string[]): string[] => texts.join("").split("\n").slice(0, -1);

async function entriesOf(env: Env, list: WordList): Promise<Entry[]> {
  const lengths = await Promise.all(
    list.lengths.map(({ length }) => loadWords(env, addressIn(list, length))),
  );
  return linesOf(lengths.map(({ lexicon }) => lexicon.text)).map((word) => ({ word }));
}

export async function openChallenge(env: Env, stored: StoredChallenge): Promise<ApiResult<OpenChallenge>> {
  const found = typeof stored.list === "string" ? await findList(env, stored.list) : ok(stored.list);
  if (!found.ok) return fail("list_deleted", "The owner of this challenge's word list has deleted it.");
  const list = found.value;
  if (stored.single) return ok({ ...stored, list, mostGames: stored.rounds === null ? null : 1 });

  const count = list.lengths.reduce((sum, each) => sum + each.count, 0);
  const { rounds: mostGames = stored.entries || count <= LONGEST_LESSON_LIST ? MAX_ENTRIES : null } = stored;
  const entries = stored.entries ?? (count <= MAX_ENTRIES ? await entriesOf(env, list) : undefined);
  const playable = entries && playableEntries(entries, stored.settings, alphabetWith(list.letters));
  return ok({ ...stored, list, mostGames, playable });
}

export const hasStandings = ({ standings, single, daily }: StoredChallenge): boolean =>
  standings ?? (single && !daily);

/** All that a player may see of a challenge. */
export function viewChallenge(id: string, challenge: OpenChallenge): ChallengeView {
  const { title, conceal, lang, single, settings, daily, playable, mostGames, picture, locale } = challenge;
  const seen: ChallengeView = {
    id,
    title,
    untitled: title === DEFAULT_TITLE,
    mode: conceal ? "mystery" : modeOf(settings),
    conceal,
    lang,
    single,
    rounds: mostGames && Math.min(mostGames, playable?.length ?? mostGames),
    clues: challenge.clues ?? "shown",
    standings: hasStandings(challenge),
    picture,
    locale,
  };
  if (!daily) return seen;
  return {
    ...seen,
    ...daily,
    start: { pattern: settings.start?.pattern ?? "", wrong: [] },
    lives: Number(settings.lives),
  };
}

function wordFieldsOf({ settings, list, lang, entries, rematch }: StoredChallenge): ChallengeRequest {
  if (rematch) return { game: rematch.of };
  if (entries) return { ...settings, entries, lang };
  if (typeof list === "string") return { ...settings, list };
  const words = linesOf(list.contents.kind === "inline" ? list.contents.shards.map(({ text }) => text) : []);
  return { ...settings, lang, words: words.length > 0 ? words : undefined };
}

/** The body that would make a challenge again. */
export function sourceOf(stored: StoredChallenge): ChallengeRequest {
  const { title, conceal, clues, rounds, standings, picture, locale } = stored;
  const given = { title: title === DEFAULT_TITLE ? undefined : title, conceal: conceal || undefined };
  return { ...wordFieldsOf(stored), ...given, clues, rounds, standings, picture, locale };
}
