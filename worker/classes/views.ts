/** A class as its tablets, its pupils and its owner may see it. */
import type {
  Class,
  ClassOverview,
  ClassResults,
  OwnedClass,
  Pupil,
} from "../../protocol/schemas/class-schemas.ts";
import { dateAt } from "../platform/retention.ts";
import type { StoredClass, StoredPupil } from "./formats.ts";
import type { ClassLessons } from "./lessons.ts";
import { labelFor } from "./pupils.ts";
import { rulesOf } from "./revision.ts";
import { expiryOf } from "./store.ts";

export const etagOf = ({ edits }: StoredClass): string => `"${edits}"`;

function named({ key, name, nth }: StoredPupil): Pick<Pupil, "key" | "name" | "label"> {
  return { key, name, label: nth > 1 ? labelFor({ name, nth }) : undefined };
}

export function viewForTablet({ title, display, pupils }: StoredClass): Class {
  return {
    title,
    display,
    pupils: pupils.map((pupil) => ({ ...named(pupil), code: pupil.code })),
  };
}

export function viewForPupil(
  lessons: ClassLessons,
  { title, display }: StoredClass,
  pupil: StoredPupil,
): Pupil {
  return {
    ...named(pupil),
    title,
    display,
    lessons: lessons.list.map(({ id, number }) => {
      const { progress, ...lesson } = lessons.columnOf(id);
      return { id, number, ...lesson, played: 0, done: false, score: 0, ...progress.get(pupil.key) };
    }),
  };
}

/** `site` is the origin of the request. */
export function viewForOwner(record: StoredClass, site: string): OwnedClass {
  const { id } = record;
  return {
    id,
    url: `${site}/class/${id}`,
    ...viewForTablet(record),
    erasedOn: dateAt(expiryOf(record)),
    etag: etagOf(record),
  };
}

export function overviewOf(lessons: ClassLessons, record: StoredClass, site: string): ClassOverview {
  const owned = viewForOwner(record, site);
  const columns = record.lessons.map(({ id }) => lessons.columnOf(id));
  const newest = record.lessons.at(-1);
  return {
    ...owned,
    settings: newest ? rulesOf(lessons.recordOf(newest.id)) : {},
    lessons: record.lessons.map(({ id, number, copyId, createdAt }, at) => {
      const { title, untitled, rounds } = columns[at];
      return { id, number, title, untitled, rounds, createdAt: new Date(createdAt).toISOString(), copyId };
    }),
    pupils: owned.pupils.map((pupil, at) => ({
      ...pupil,
      addedAt: new Date(record.pupils[at].addedAt).toISOString(),
      progress: columns.map(({ progress }) => progress.get(pupil.key) ?? null),
    })),
  };
}

/** Untitled lessons go by their numbers, or a CSV's columns would all have one heading. */
export function scoresOf(lessons: ClassLessons, record: StoredClass): ClassResults {
  const columns = record.lessons.map(({ id, number }) => ({ id, number, ...lessons.columnOf(id) }));
  return {
    lessons: columns.map(({ id, number, title, untitled }) => ({
      id,
      title: untitled ? `Lesson ${number}` : title,
    })),
    pupils: record.pupils.map((pupil) => ({
      ...named(pupil),
      scores: columns.map(({ progress }) => progress.get(pupil.key)?.score ?? null),
    })),
  };
}
