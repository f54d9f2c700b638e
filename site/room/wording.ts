/** Puts a room's state into words. */

import type { GameView } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import type { RoomError, RoomState, Standing } from "../../protocol/schemas/room-messages.ts";
import { outcome } from "../ending/summary.ts";
import { lookUp, reasonFor } from "../lib/refusals.ts";
import { capitals } from "../lib/text.ts";
import * as t from "../messages/index.ts";

/** The solo game's parts ask for an id, and never read it. */
export const asGame = (view: GameView): Game => ({ ...view, id: "" });

export const isLastRound = ({ round, rounds }: RoomState): boolean => rounds !== null && round >= rounds;

/** What a member is to do, or is waiting for. `unanswered` is a letter on its way, `gained` the last turn's points. */
export function waitingFor(state: RoomState, unanswered?: string, gained = 0): string {
  const { phase, style, game, you } = state;
  if (phase === "lobby") return t.roomPlay.waitStart;
  if (phase === "over") return t.roomPlay.waitAgain;
  if (phase === "between") return isLastRound(state) ? t.roomPlay.waitScores : t.roomPlay.waitWord;
  if (game?.status !== "playing") return t.roomPlay.waitRacers;
  if (style === "race") return t.roomPlay.race;
  if (unanswered) return t.roomPlay.sending(capitals(unanswered, game.lang));
  if (you?.vote) return t.roomPlay.voted(capitals(you.vote, game.lang));
  return gained ? t.roomPlay.scored(gained) : t.roomPlay.vote;
}

/** A member's place, once a round is over and they have scored. */
export const placeOf = ({ you, leaders }: RoomState): string =>
  you?.score && leaders ? t.roomPlay.place(you.rank, you.score) : "";

export function tieIn({ played, game }: RoomState): string | undefined {
  if (!played?.tied || !game) return undefined;
  const named = (letter: string): string => capitals(letter, game.lang);
  return t.roomPlay.tie(played.tied.map(named), named(played.guess));
}

/** A game that the clock or the owner ended was not given up by its player. */
export const isCutShort = ({ status, livesLeft }: GameView): boolean => status === "lost" && livesLeft !== 0;

export const outcomeOf = (game: GameView): string =>
  isCutShort(game) ? t.roomPlay.unfinished : outcome(asGame(game));

export const isWinner = ({ rank, score }: Standing): boolean => rank === 1 && score > 0;

export const explainRefusal = ({ code, values, cause }: RoomError): string =>
  lookUp({ ...t.refusals, ...t.roomRefusals }, code, { ...values, reason: reasonFor(cause) }) ??
  t.common.refused;

export const clockText = (seconds: number): string =>
  seconds < 60 ? String(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** What follows “I cheated” after a race that ended on `count` words. */
export const raceAdmission = (
  { openingWords, switched }: NonNullable<RoomState["race"]>,
  count: number,
): string => (openingWords === 1 ? t.roomPlay.endings(count) : t.roomPlay.switched(switched));
