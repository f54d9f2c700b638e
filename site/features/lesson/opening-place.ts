import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import { fieldsOf, isText } from "../../lib/store.ts";
import { latestGame } from "../statistics/known-games.ts";
import type { Place } from "./lesson.ts";
import { knownPlayers, latestPlayer } from "./players.ts";

/** Where this tab was before a reload. The history keeps it even where storage is blocked. */
function placeBeforeReload(): Place | undefined {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type === "navigate" || !history.state) return undefined;
  const { player, game, practice } = fieldsOf(history.state);
  return {
    player: isText(player) ? player : undefined,
    game: isText(game) ? game : undefined,
    practice: isText(practice) ? practice : undefined,
  };
}

/** Where a challenge's link opens. Nowhere means that it asks who is playing. */
export function openingPlace({ id, single }: Challenge): Place {
  const reloaded = placeBeforeReload();
  if (reloaded) return reloaded;
  const players = knownPlayers(id);
  // A friend goes straight back to their word. A lesson may be on a shared tablet, so it asks.
  const friend = single && latestPlayer(players);
  if (friend) return { player: friend.id, game: friend.game };
  // A game with no player: a guest's, or one begun in 1.0.0.
  const latest = players.length === 0 && latestGame(id);
  return latest && (single || !latest.counted) ? { game: latest.id } : {};
}
