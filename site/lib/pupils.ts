/** How a class's pupils and lessons are named, to their teacher and to themselves. */

import * as language from "#messages/language";
import * as t from "#messages/pupil";
import type { Pupil } from "../../protocol/schemas/class-schemas.ts";

type Named = Pick<Pupil, "name" | "label">;

export const shownName = ({ name, label = name }: Named): string => label;

export function inRegisterOrder<Each extends Named>(pupils: Each[]): Each[] {
  const { compare } = new Intl.Collator(language.locale, { numeric: true });
  return pupils.toSorted((a, b) => compare(shownName(a), shownName(b)));
}

export const lessonName = ({
  title,
  untitled,
  number,
}: Pick<Pupil["lessons"][number], "title" | "untitled" | "number">): string =>
  untitled ? t.lessonNumber({ number }) : title;
