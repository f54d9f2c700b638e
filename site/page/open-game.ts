/** Which game an address opens on, and what is kept of it. */

import type { Challenge } from "../../protocol/schemas/challenge-schemas.ts";
import type { Game, GameRequest } from "../../protocol/schemas/game-schemas.ts";
import { createAfter } from "../game/create.ts";
import { api, isProblem } from "../lib/api.ts";
import { localDate } from "../lib/dates.ts";
import * as t from "../messages/index.ts";
import { FREE_PLAY, knownGame, latestGame, markGame, rememberGame } from "../storage/known-games.ts";
import { settingsStore } from "../storage/settings.ts";
import { addResult, statisticsStore } from "../storage/statistics.ts";
import { fieldsOf, isText } from "../storage/store.ts";

export interface Opened {
  game: Game;
  challenge?: Challenge;
  /** Something that the host should mention. */
  remark?: string;
}

/** A remembered game, unless it has expired. */
async function findGame(id: unknown): Promise<Game | undefined> {
  return isText(id) ? api.game(id).catch(() => undefined) : undefined;
}

function ownRules(): GameRequest {
  const { mode, list, length, lives, showCount, xray } = settingsStore.read();
  return { mode, list, length: length ?? undefined, lives, showCount, xray: xray && mode !== "mystery" };
}

async function createOwnGame(previous?: Game): Promise<Opened> {
  try {
    return { game: await createAfter(ownRules(), previous) };
  } catch (error) {
    if (!isProblem(error, "list_not_found", "no_words_of_length", "invalid_field")) throw error;
    settingsStore.update((settings) => Object.assign(settings, { list: "everyday", length: null }));
    return { game: await api.createGame(ownRules()), remark: t.page.listGone };
  }
}

/** Starts a game of a challenge, or on the player's own settings, avoiding the answers before it. */
export async function startGame(challenge?: Challenge, previous?: Game): Promise<Opened> {
  const begun = localDate();
  const opened = challenge
    ? { game: await createAfter({ challenge: challenge.id }, previous), challenge }
    : await createOwnGame(previous);
  rememberGame(opened.game.id, challenge?.id ?? FREE_PLAY, begun);
  return opened;
}

async function openById(game: Game): Promise<Opened> {
  const challenge = game.challenge ? await api.challenge(game.challenge).catch(() => undefined) : undefined;
  return { game, challenge };
}

/** The game that this tab showed before a reload. The history keeps it even where storage is blocked. */
async function gameBeforeReload(): Promise<Game | undefined> {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "navigate" ? undefined : findGame(fieldsOf(history.state).game);
}

/** Opens the game for a path: the one under way there, or else a new one. */
export async function openGame(pathname: string): Promise<Opened> {
  const [, kind, id] = pathname.split("/").map(decodeURIComponent);
  if (kind === "g") return openById(await api.game(id));

  const reloaded = await gameBeforeReload();
  // A finished daily puzzle gives way, since the date may have moved on.
  if (reloaded && (kind !== "daily" || reloaded.status === "playing")) return openById(reloaded);

  let challenge: Challenge | undefined;
  if (kind === "daily") challenge = await api.daily(localDate());
  if (kind === "c") challenge = await api.challenge(id);
  const isSamePuzzle = reloaded && reloaded.challenge === challenge?.id;
  const latest = isSamePuzzle ? reloaded : await findGame(latestGame(challenge?.id ?? FREE_PLAY)?.id);
  if (latest && (latest.status === "playing" || challenge?.single)) return { game: latest, challenge };
  return startGame(challenge, latest);
}

/** Adds a finished game to the statistics, once. X-ray games and other people's are left out. */
export function countGame(game: Game, challenge?: Challenge): void {
  const known = knownGame(game.id);
  if (!known || known.counted) return;
  markGame(game.id, { counted: true });
  if (game.xray) return;
  const result = { won: game.status === "won", misses: game.misses };
  statisticsStore.update((statistics) => {
    addResult(statistics, game.mystery && !challenge?.conceal ? "mystery" : game.mode, result);
    // Only a puzzle begun on its own day counts towards the streak, whenever it is finished.
    if (challenge?.date === known.begun) statistics.daily[known.begun] ??= result;
  });
}
