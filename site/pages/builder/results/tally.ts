/** The results, arranged for a table. */

import * as language from "#messages/language";
import * as t from "#messages/results";
import type { Results } from "../../../../protocol/schemas/player-schemas.ts";

export type Player = Results["players"][number];
export type PlayedGame = Player["games"][number];

export interface WordTally {
  word: string;
  played: number;
  lost: number;
  misses: number;
  /** Whether it has left the lesson since. */
  withdrawn: boolean;
}

/** Every word that was played: the most often lost first, then those that cost the most misses, the withdrawn last. */
export function hardestFirst(players: Player[]): WordTally[] {
  const tallies = new Map<string, WordTally>();
  for (const { answer, status, misses, withdrawn = false } of players.flatMap(({ games }) => games)) {
    const tally = tallies.get(answer) ?? { word: answer, played: 0, lost: 0, misses: 0, withdrawn };
    tallies.set(answer, tally);
    tally.played++;
    tally.lost += Number(status === "lost");
    tally.misses += misses;
  }
  return [...tallies.values()].sort(
    (a, b) =>
      +a.withdrawn - +b.withdrawn ||
      b.lost / b.played - a.lost / a.played ||
      b.misses / b.played - a.misses / a.played,
  );
}

export type Labelled = Player & { label: string };

/** Players with one name, or none, are numbered in the order in which they joined. A room's races make a row of their own. */
export function labelled(players: Player[]): Labelled[] {
  const seen = new Map<string, number>();
  return players.map((player) => {
    const given = player.name || t.noName;
    const name = player.live ? t.live({ name: given }) : given;
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return { ...player, label: count > 1 ? t.namesake({ name, count }) : name };
  });
}

/** In the order of a register. */
export function byName(players: Player[]): Labelled[] {
  const { compare } = new Intl.Collator(language.locale, { numeric: true });
  return labelled(players).sort((a, b) => Number(!a.name) - Number(!b.name) || compare(a.label, b.label));
}
