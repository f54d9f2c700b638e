/** A stored challenge as its players and its owner meet it. */
import { fail, ok } from "../../engine/result.ts";
import {
  hasStandings,
  isSingle,
  type Kind,
  kindOf,
  type Challenge as Rules,
  roundsOf,
} from "../../engine/rules/challenge.ts";
import { type LessonSettings, modeOf } from "../../engine/rules/settings.ts";
import type { WordList } from "../../engine/words/word-list.ts";
import { classOf } from "../../protocol/class-ids.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { Challenge, ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import { findList } from "../lists/find-list.ts";
import { withKeysFor } from "../lists/word-source.ts";
import { digest } from "../platform/tokens.ts";
import type { StoredChallenge } from "./formats.ts";

/** Stored as the title of a challenge that was given none. */
export const DEFAULT_TITLE = "Hangman";

/** A challenge with its list and its kind. It holds the secrets, so it goes only to other objects. */
export type OpenChallenge = Omit<StoredChallenge, "list"> & {
  list: WordList;
  settings: LessonSettings;
  /** For a room's projector, from the class that holds the lesson. */
  smallLetters?: boolean;
} & Kind;

export type ChallengeView = Omit<Challenge, "url">;

export const linesOf = (texts: string[]): string[] => texts.join("").split("\n").slice(0, -1);

export async function findListOf(
  env: Env,
  { list, settings }: StoredChallenge,
): Promise<ApiResult<WordList>> {
  if (typeof list !== "string") return ok(list);
  const found = await findList(env, list);
  return found.ok
    ? withKeysFor(env, found.value, settings)
    : fail("list_deleted", "The owner of this challenge's word list has deleted it.");
}

export function openChallenge(stored: StoredChallenge, list: WordList): OpenChallenge {
  const { settings, entries, rematch } = stored;
  return { ...stored, list, ...kindOf(settings, list.letters, entries, rematch?.stored.record) };
}

/** What marks go by once a challenge's list is deleted: the same words and rounds, so that no mark changes. */
export function closedChallenge(stored?: StoredChallenge): Rules {
  const { settings = {}, entries, rematch, rounds, lang = "", list } = stored ?? {};
  const kind = kindOf(
    settings,
    typeof list === "object" ? list.letters : "",
    entries,
    rematch?.stored.record,
  );
  return { ...kind, settings, list: { lang, letters: "", lengths: [] }, conceal: false, rounds };
}

/** `hasStandings` for a challenge whose list may be gone. Its letters and entries make no difference to that. */
export function showsStandings({ settings, rematch, standings }: StoredChallenge): boolean {
  return hasStandings({ standings, ...kindOf(settings, "", undefined, rematch?.stored.record) });
}

/** All that a player may see of a challenge. */
export function viewChallenge(id: string, challenge: OpenChallenge): ChallengeView {
  const { title, conceal, lang, settings, picture, locale } = challenge;
  const pupilsOnly = classOf(id) ? true : undefined;
  return {
    id,
    title,
    untitled: title === DEFAULT_TITLE,
    mode: conceal ? "mystery" : modeOf(settings),
    conceal,
    lang,
    single: isSingle(challenge),
    rounds: roundsOf(challenge),
    clues: challenge.clues ?? "shown",
    say: settings.say || undefined,
    accents: settings.accents === "count" ? settings.accents : undefined,
    standings: !pupilsOnly && hasStandings(challenge),
    pupilsOnly,
    picture,
    locale,
  };
}

function wordFieldsOf({ settings, list, lang, entries, rematch }: StoredChallenge): ChallengeRequest {
  if (rematch) return { game: rematch.of };
  if (typeof list === "string") return { ...settings, list };
  const words = linesOf(list.contents.kind === "inline" ? list.contents.shards.map(({ text }) => text) : []);
  return words.length > 0 ? { ...settings, lang, words } : { ...settings, entries, lang };
}

/** The body that would make a challenge again. */
export function sourceOf(stored: StoredChallenge): ChallengeRequest {
  const { title, conceal, clues, rounds, standings, picture, locale } = stored;
  const given = { title: title === DEFAULT_TITLE ? undefined : title, conceal: conceal || undefined };
  return { ...wordFieldsOf(stored), ...given, clues, rounds, standings, picture, locale };
}

export async function etagOf(stored: StoredChallenge): Promise<string> {
  return `"${(await digest(JSON.stringify(sourceOf(stored)))).slice(0, 32)}"`;
}

/** It compares weakly, because Cloudflare marks the `ETag` of an answer that it compresses as weak. */
export const matchesEtag = (ifMatch: string, etag: string): boolean =>
  ifMatch.split(",").some((given) => [etag, `W/${etag}`, "*"].includes(given.trim()));
