/** What the grid says of a class, apart from how it is drawn. */

import * as resultsText from "#messages/results";
import { classCsv } from "../../../../protocol/results-csv.ts";
import type { ClassOverview } from "../../../../protocol/schemas/class-schemas.ts";
import { inRegisterOrder, withShownTitles } from "../../../lib/pupils.ts";

export type Row = ClassOverview["pupils"][number];
export type Column = ClassOverview["lessons"][number] & { index: number };

/** Oldest first, each with the title to show. */
export const columnsOf = ({ lessons }: ClassOverview): Column[] =>
  withShownTitles(lessons).map((lesson, index) => ({ ...lesson, index }));

/** Short of `done`, which the whole class loses when a word is added or respelt. */
const isMostlyPlayed = (progress: Row["progress"][number]): boolean =>
  !!progress?.rounds && 2 * progress.played > progress.rounds;

/** A lesson that is mostly played is judged by those words, since the rest may have been added later. */
function isUnderHalf(progress: Row["progress"][number]): boolean {
  if (!progress) return true;
  const { score, played, rounds } = progress;
  // The score was rounded, perhaps down.
  return rounds && isMostlyPlayed(progress) ? (score + 0.5) * rounds <= 50 * played : score < 50;
}

/**
 * Those under 50% in both of the last two lessons that half the class has mostly played. One bad week flags nobody,
 * and neither does a lesson that is only just set, or one left unfinished from before the pupil came.
 */
export function fallingBehind({ lessons, pupils }: ClassOverview): Row[] {
  const isSetFor = ({ addedAt, progress }: Row, index: number): boolean =>
    addedAt <= lessons[index].createdAt || !!progress[index]?.done;
  function isPast(index: number): boolean {
    const set = pupils.filter((pupil) => isSetFor(pupil, index));
    return (
      2 * set.filter(({ progress }) => isMostlyPlayed(progress[index])).length >= Math.max(set.length, 1)
    );
  }
  const past = [...lessons.keys()].filter(isPast).slice(-2);
  if (past.length < 2) return [];
  return pupils.filter((pupil) =>
    past.every((index) => isSetFor(pupil, index) && isUnderHalf(pupil.progress[index])),
  );
}

/** With the grid's titles and order of names. */
export function gridFile(overview: ClassOverview, locale: string): string {
  const pupils = inRegisterOrder(overview.pupils).map((pupil) => ({
    ...pupil,
    scores: pupil.progress.map((each) => each?.score ?? null),
  }));
  return classCsv({ lessons: columnsOf(overview), pupils }, resultsText.columns.name, locale);
}
