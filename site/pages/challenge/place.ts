import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import type { Place } from "../../features/lesson/lesson.ts";
import { knownPlayers, latestPlayer } from "../../features/lesson/players.ts";
import { latestGame } from "../../features/statistics/known-games.ts";
import { navigationType } from "../../lib/navigation.ts";

/** Keeps the place in the tab's history, which works even where storage is blocked. */
export function keepPlace(place: Place): void {
  if (JSON.stringify(history.state) !== JSON.stringify(place)) history.replaceState(place, "");
}

/** Where a challenge's link opens. Returns `{}` where the page is to ask who is playing. */
export function openingPlace({ id, single }: Challenge): Place {
  if (navigationType() !== "navigate" && history.state) return history.state;
  const players = knownPlayers(id);
  // A friend goes straight back to their word. A lesson may be on a shared tablet, so it asks.
  const friend = single && latestPlayer(players);
  if (friend) return { player: friend.id, game: friend.game };
  // A game with no player: a guest's, or one begun in 1.0.0.
  const latest = players.length === 0 && latestGame(id);
  return latest && (single || !latest.counted) ? { game: latest.id } : {};
}
