import { hashText } from "../../../engine/random.ts";
import { starsOf } from "../../../engine/rules/marks.ts";
import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { puzzleDate } from "../../lib/dates.ts";
import { carriedId } from "../../lib/device.ts";
import { findOwned } from "../../lib/owned.ts";
import { parOf } from "../../lib/par.ts";
import { knownGame, knownGames, markGame } from "./known-games.ts";
import { isRungWin } from "./ladder.ts";
import { addResult, addVerdict, type CountedGame, scoresIn, statisticsStore } from "./statistics.ts";

/** Whether this browser knew the board already: it made the challenge, or has finished another game of it. */
function isSeen(game: Game, challenge?: Challenge): boolean {
  const [date, { daily, recent }] = [puzzleDate(game.challenge), scoresIn(game.lang)];
  if (date) return !!daily[date] && !recent.some(({ key }) => key === hashText(game.id));
  if (!challenge?.single) return false;
  const isPlayed = knownGames().some(
    ({ id, slot, counted }) => counted && slot === challenge.id && id !== game.id,
  );
  return isPlayed || !!findOwned(challenge.id);
}

/** Misses less par, where that measures the player. */
function overPar(game: Game, stars?: number): number | undefined {
  const par = parOf(game);
  const isMeasured = par && par.atLeast === par.atMost && stars !== undefined && !game.hints;
  return isMeasured ? game.misses - par.atMost : undefined;
}

/**
 * Adds a game to the statistics once, when it is over. X-ray games, branches and other people's are left out, and so is
 * the server's copy of one that was carried on here.
 */
export function countGame(game: Game, challenge?: Challenge): void {
  const known = knownGame(game.id);
  if (game.status === "playing" || !known || known.counted) return;
  const seen = isSeen(game, challenge) || undefined;
  markGame(game.id, { counted: true, seen });
  if (game.xray || game.branch || knownGame(carriedId(game.id))) return;
  const [date, stars] = [puzzleDate(game.challenge), starsOf(game, seen)];
  const counted: CountedGame = {
    key: hashText(game.id),
    at: Date.now(),
    lang: game.lang,
    mode: game.mystery && !challenge?.conceal ? "mystery" : game.mode,
    won: game.status === "won",
    misses: game.misses,
    stars,
    overPar: seen ? undefined : overPar(game, stars),
    isRungWin: isRungWin(game, stars),
    date,
    // Only a puzzle begun on its own day counts towards the streak, whenever it is finished.
    late: (date && date !== known.begun) || undefined,
  };
  statisticsStore.update((statistics) => addResult(statistics, counted));
}

/** Counts the player's answer to "was it cheating?", once. */
export function countVerdict({ id, lang }: Game, accused: boolean, isRight: boolean): void {
  const known = knownGame(id);
  if (!known || known.accused !== undefined) return;
  markGame(id, { accused });
  statisticsStore.update((statistics) => addVerdict(statistics, lang, isRight));
}
