/** The players who share this browser. */

import * as t from "#messages/lesson";
import type { Player } from "../../../protocol/schemas/player-schemas.ts";
import type { KnownPlayer } from "./players.ts";

/** A name that tells a player from the others here, even with no nickname or a shared one. */
export function nameAmong(roster: KnownPlayer[], { id, name }: Pick<Player, "id" | "name">): string {
  const alike = roster.filter((other) => other.name === name);
  const place = alike.findIndex((other) => other.id === id) + 1 || alike.length + 1;
  if (!name) return t.numbered({ place });
  return place > 1 ? t.namesake({ name, place }) : name;
}
