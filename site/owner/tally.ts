/** The results, arranged for a table. */

import type { Results } from "../../protocol/schemas/player-schemas.ts";
import * as t from "../messages/index.ts";

export type Pupil = Results["players"][number];
export type Played = Pupil["games"][number];

export interface WordTally {
  word: string;
  played: number;
  lost: number;
  misses: number;
}

/** Every word that has been played: those most often lost first, then those that cost the most misses. */
export function hardestFirst(pupils: Pupil[]): WordTally[] {
  const tallies = new Map<string, WordTally>();
  for (const { answer, status, misses } of pupils.flatMap(({ games }) => games)) {
    const tally = tallies.get(answer) ?? { word: answer, played: 0, lost: 0, misses: 0 };
    tallies.set(answer, tally);
    tally.played++;
    tally.lost += Number(status === "lost");
    tally.misses += misses;
  }
  return [...tallies.values()].sort(
    (a, b) => b.lost / b.played - a.lost / a.played || b.misses / b.played - a.misses / a.played,
  );
}

/** In the order of a register. Pupils with one name, or none, are numbered in the order in which they joined. */
export function byName(pupils: Pupil[]): (Pupil & { label: string })[] {
  const seen = new Map<string, number>();
  const { compare } = new Intl.Collator(t.locale, { numeric: true });
  return pupils
    .map((pupil) => {
      const name = pupil.name || t.results.noName;
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      return { ...pupil, label: count > 1 ? t.results.namesake(name, count) : name };
    })
    .sort((a, b) => Number(!a.name) - Number(!b.name) || compare(a.label, b.label));
}
