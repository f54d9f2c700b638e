/** A class's list of pupils. */
import { fail, ok, quote } from "../../engine/result.ts";
import { nameKey } from "../../engine/words/labels.ts";
import { MAX_PUPILS } from "../../protocol/limits.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import { randomId } from "../platform/ids.ts";
import { shownName } from "../platform/names.ts";
import { randomPupilCode } from "./codes.ts";
import type { StoredPupil } from "./formats.ts";

export const KEY_LENGTH = 8;

export const keyFrom = (id: string): string => id.slice(0, KEY_LENGTH);

/** A name that no other pupil has: "Sam", and then "Sam (2)". */
export const labelFor = ({ name, nth }: Pick<StoredPupil, "name" | "nth">): string =>
  nth > 1 ? `${name} (${nth})` : name;

/** The list that `given` makes of `before`. `field` is the request's name for `given`. */
export function listPupils(
  className: string,
  before: StoredPupil[],
  given: { key?: string; name: string }[],
  field: string,
): ApiResult<StoredPupil[]> {
  if (given.length > MAX_PUPILS) {
    const detail = `A class takes ${MAX_PUPILS} pupils, and this has ${given.length}. Make two classes.`;
    return fail("class_full", detail, { field, values: { limit: MAX_PUPILS, of: "pupils" } });
  }
  const unlisted = new Map(before.map((pupil) => [pupil.key, pupil]));
  const newPupil = (name: string): StoredPupil => ({
    key: keyFrom(randomId()),
    name,
    nth: 0,
    addedAt: Date.now(),
    code: randomPupilCode(className),
  });
  const pupils: StoredPupil[] = [];
  for (const [at, { key, name: typed }] of given.entries()) {
    const name = shownName(typed);
    const where = { field: `${field}.${at}` };
    if (nameKey(name) === "")
      return fail("invalid_field", `"${where.field}" has no name that can be seen.`, where);
    const pupil = key === undefined ? newPupil(name) : unlisted.get(key);
    if (!pupil)
      return fail("invalid_field", `The key ${quote(key ?? "")} is no pupil's, or is given twice.`, where);
    unlisted.delete(pupil.key);
    pupils.push({ ...pupil, name, nth: name === pupil.name ? pupil.nth : 0 });
  }
  return ok(numbered(pupils));
}

/** Gives each new or renamed pupil the lowest number that makes their label unlike any other. */
function numbered(pupils: StoredPupil[]): StoredPupil[] {
  const keyOf = (name: string, nth: number): string => nameKey(labelFor({ name, nth }));
  const taken = new Set(pupils.flatMap(({ name, nth }) => (nth ? keyOf(name, nth) : [])));
  return pupils.map((pupil) => {
    if (pupil.nth) return pupil;
    let nth = 1;
    while (taken.has(keyOf(pupil.name, nth))) nth++;
    taken.add(keyOf(pupil.name, nth));
    return { ...pupil, nth };
  });
}
