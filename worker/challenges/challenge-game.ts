import { ok } from "../../engine/result.ts";
import { dealEntries, entriesLeft, entriesLeftThisTime } from "../../engine/rules/lesson.ts";
import type { GameRecord } from "../../engine/rules/record.ts";
import { modeOf } from "../../engine/rules/settings.ts";
import { alphabetWith } from "../../engine/words/alphabet.ts";
import type { Entry } from "../../engine/words/entries.ts";
import { lengthOf } from "../../engine/words/spelling.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { GameRows, Report } from "../games/formats.ts";
import { openGame } from "../games/open-game.ts";
import { inlineList } from "../lists/word-source.ts";
import { randomId } from "../platform/ids.ts";
import type { OpenChallenge } from "./open-challenge.ts";

/** A game on some of a challenge's entries. It keeps its own copy of them, so an edit cannot reach it. */
async function openOnEntries(
  env: Env,
  challenge: OpenChallenge,
  pool: Entry[],
  recent: readonly string[],
): Promise<ApiResult<GameRows>> {
  const { list, clues = "shown" } = challenge;
  const { minLength: _min, maxLength: _max, ...settings } = challenge.settings;
  // A seed gives every player the same games, but not the same draws in each of them.
  const seed = settings.seed === undefined ? undefined : settings.seed + pool.length;
  const entries = dealEntries(pool, String(seed ?? randomId()), recent, alphabetWith(list.letters), clues);
  const answer = entries[0].word;
  const text = entries.map(({ word }) => `${word}\n`).join("");
  const words = await inlineList(list, [{ length: lengthOf(answer), count: entries.length, text }]);
  return openGame(env, { ...settings, mode: modeOf(settings), seed, answer, entries, clues }, words, recent);
}

async function open(
  env: Env,
  challenge: OpenChallenge,
  isRound: boolean,
  answers: readonly string[],
): Promise<ApiResult<GameRows>> {
  const { rematch, playable, entries, mostGames, settings, clues, list } = challenge;
  if (rematch) return ok(rematch);
  if (playable && isRound) {
    return openOnEntries(
      env,
      challenge,
      (mostGames === null ? entriesLeftThisTime : entriesLeft)(playable, answers),
      [],
    );
  }
  if (playable && entries) return openOnEntries(env, challenge, playable, answers);
  return openGame(env, { ...settings, clues, excludesRecent: isRound }, list, answers);
}

/**
 * A game of a challenge. In a round of a player or a room, the earlier `answers` are no possible words. Otherwise
 * they are only avoided as the first target.
 */
async function openChallengeGame(
  env: Env,
  challenge: OpenChallenge,
  isRound: boolean,
  answers: readonly string[],
): Promise<ApiResult<GameRows>> {
  const { conceal, daily, entries, playable, mostGames, settings } = challenge;
  const opened = await open(env, challenge, isRound, answers);
  if (!opened.ok) return opened;
  const { stored, inlineText } = opened.value;
  const isLesson = entries !== undefined || (isRound && playable !== undefined && mostGames !== null);
  const record = {
    ...stored.record,
    mystery: stored.record.mystery || conceal,
    hidesList: !daily,
    hidesWords: (isLesson && !settings.xray) || undefined,
  };
  return ok({
    stored: { ...stored, record, recent: isRound ? [] : answers, movedAt: Date.now() },
    inlineText,
  });
}

/** A challenge's game for a room, with any `changes` to its record. */
export async function openRoomGame(
  env: Env,
  challenge: OpenChallenge,
  answers: readonly string[],
  changes?: Partial<GameRecord>,
): Promise<ApiResult<GameRows>> {
  const opened = await openChallengeGame(env, challenge, true, answers);
  if (!opened.ok) return opened;
  const { stored, inlineText } = opened.value;
  // With the challenge's id a member could play the word alone first, and with the x-ray see it.
  const record = { ...stored.record, ...changes, challenge: undefined, xray: false };
  return ok({ stored: { ...stored, record }, inlineText });
}

/** A challenge's game for an object of its own, which names the challenge and reports to it. */
export async function challengeGame(
  env: Env,
  challenge: OpenChallenge,
  report: Report,
  answers: readonly string[],
): Promise<ApiResult<GameRows>> {
  const isRound = report.player !== undefined;
  const opened = await openChallengeGame(env, challenge, isRound, answers);
  if (!opened.ok) return opened;
  const { stored, inlineText } = opened.value;
  const record = { ...stored.record, challenge: report.challenge };
  const reportsTo = isRound || challenge.daily ? report : undefined;
  return ok({
    stored: { ...stored, record, series: `challenge/${report.challenge}`, reportsTo },
    inlineText,
  });
}
