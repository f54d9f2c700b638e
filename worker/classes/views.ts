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
import { rulesOf } from "./revision.ts";
import { type ClassStore, expiryOf } from "./store.ts";

export const etagOf = ({ edits }: StoredClass): string => `"${edits}"`;

function named(store: ClassStore, { key, name }: StoredPupil): Pick<Pupil, "key" | "name" | "label"> {
  const label = store.labelOf(key);
  return { key, name, label: label === name ? undefined : label };
}

export function viewForTablet(store: ClassStore, { title, display, pupils }: StoredClass): Class {
  return {
    title,
    display,
    pupils: pupils.map((pupil) => ({ ...named(store, pupil), code: pupil.code })),
  };
}

export function viewForPupil(
  lessons: ClassLessons,
  { title, display }: StoredClass,
  pupil: StoredPupil,
): Pupil {
  return {
    ...named(lessons.theClass, pupil),
    title,
    display,
    lessons: lessons.list.map(({ id, number }) => {
      const { progress, ...lesson } = lessons.columnOf(id);
      return { id, number, ...lesson, played: 0, done: false, score: 0, ...progress.get(pupil.key) };
    }),
  };
}

/** `site` is the origin of the request. */
export function viewForOwner(store: ClassStore, record: StoredClass, site: string): OwnedClass {
  const { id } = record;
  return {
    id,
    url: `${site}/class/${id}`,
    ...viewForTablet(store, record),
    erasedOn: dateAt(expiryOf(record)),
    etag: etagOf(record),
  };
}

export function overviewOf(lessons: ClassLessons, record: StoredClass, site: string): ClassOverview {
  const owned = viewForOwner(lessons.theClass, record, site);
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

export function scoresOf(lessons: ClassLessons, record: StoredClass): ClassResults {
  const columns = record.lessons.map(({ id }) => ({ id, ...lessons.columnOf(id) }));
  return {
    lessons: columns.map(({ id, title }) => ({ id, title })),
    pupils: record.pupils.map((pupil) => ({
      ...named(lessons.theClass, pupil),
      scores: columns.map(({ progress }) => progress.get(pupil.key)?.score ?? null),
    })),
  };
}
