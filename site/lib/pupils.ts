/** How a class's pupils and lessons are named, to their teacher and to themselves. */

import * as language from "#messages/language";
import * as lessonText from "#messages/lesson";
import * as t from "#messages/pupil";
import type { Pupil } from "../../protocol/schemas/class-schemas.ts";

type Named = Pick<Pupil, "name" | "label">;

export const shownName = ({ name, label = name }: Named): string => label;

export function inRegisterOrder<Each extends Named>(pupils: Each[]): Each[] {
  const { compare } = new Intl.Collator(language.locale, { numeric: true });
  return pupils.toSorted((a, b) => compare(shownName(a), shownName(b)));
}

type Titled = Pick<Pupil["lessons"][number], "title" | "untitled" | "number">;

/** A class's lessons, oldest first, each with a title to show that no other has. */
export function withShownTitles<Each extends Titled>(lessons: Each[]): Each[] {
  const taken = new Set<string>();
  return lessons.map((lesson) => {
    const given = lesson.untitled ? t.lessonNumber({ number: lesson.number }) : lesson.title;
    let title = given;
    for (let place = 2; taken.has(title); place++) title = lessonText.namesake({ name: given, place });
    taken.add(title);
    return { ...lesson, title };
  });
}
