/** The results, arranged for a table. */

import * as language from "#messages/language";
import * as t from "#messages/results";
import { pointsOf } from "../../../../engine/rules/marks.ts";
import type { Results } from "../../../../protocol/schemas/player-schemas.ts";

export type Player = Results["players"][number];
export type PlayedGame = Player["games"][number];

export interface WordTally {
  word: string;
  played: number;
  lost: number;
  helped: number;
  points: number;
  misses: number;
  /** Whether it has left the lesson since. */
  withdrawn: boolean;
}

/** The rows that are each one person. */
export const pupilsOf = (players: Player[]): Player[] => players.filter(({ guests }) => !guests);

/** Every word that was played, by how pupils did on it: the lowest scoring first, then those that cost the most misses, the withdrawn last. */
export function hardestFirst(players: Player[]): WordTally[] {
  const tallies = new Map<string, WordTally>();
  for (const player of players)
    for (const { answer, status, outcome, misses, withdrawn = false } of player.games) {
      const tally = tallies.get(answer) ?? {
        word: answer,
        played: 0,
        lost: 0,
        helped: 0,
        points: 0,
        misses: 0,
        withdrawn,
      };
      tallies.set(answer, tally);
      if (player.guests) continue;
      tally.played++;
      tally.lost += Number(status === "lost");
      tally.helped += Number(outcome === "helped");
      tally.points += pointsOf([{ outcome }]);
      tally.misses += misses;
    }
  return [...tallies.values()].sort(
    (a, b) =>
      +a.withdrawn - +b.withdrawn ||
      +!a.played - +!b.played ||
      a.points / a.played - b.points / b.played ||
      b.misses / b.played - a.misses / a.played,
  );
}

export type Labelled = Player & { label: string };

/** Players with one name, or none, are numbered in the order in which they joined. A room's races make a row of their own. */
export function labelled(players: Player[]): Labelled[] {
  const seen = new Map<string, number>();
  return players.map((player) => {
    const given = player.guests ? t.guests : player.name || t.noName;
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
