/** Making and changing a class. Each function that waits reads the record again before it writes. */
import { fail, ok } from "../../engine/result.ts";
import { labelOf } from "../../engine/words/labels.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { ClassEdit, ClassRequest } from "../../protocol/schemas/class-schemas.ts";
import { matchesEtag } from "../challenges/open-challenge.ts";
import { bytesOfRows, type Pay } from "../platform/budget.ts";
import { idInClass, randomId } from "../platform/ids.ts";
import { classNotFound, PUPIL_NOT_FOUND } from "./call-class.ts";
import { randomPupilCode } from "./codes.ts";
import type { StoredClass } from "./formats.ts";
import type { ClassLessons } from "./lessons.ts";
import { keyFrom, listPupils } from "./pupils.ts";
import { type ClassStore, nameOf } from "./store.ts";
import { etagOf } from "./views.ts";

const REMEMBERED_EDITS = 50;
const CHANGED = fail("changed", "The class has been edited since. Read its /overview again, and edit that.");

/** The ledger knows a class by its object's name, since its id would show the admin its pupils. */
const payFor = (record: StoredClass, pay: Pay): ReturnType<Pay> =>
  pay({ kind: "class", id: nameOf(record), bytes: bytesOfRows(record) });

/** Gives the class that the object then holds, which is another's if its name was taken. Idempotent. */
export async function create(
  store: ClassStore,
  name: string,
  tokenDigest: string,
  { title, names, display }: ClassRequest,
  pay: Pay,
): Promise<ApiResult<StoredClass>> {
  const given = names.map((each) => ({ name: each }));
  const pupils = listPupils(name, [], given, "names");
  if (!pupils.ok) return pupils;
  const record: StoredClass = {
    version: 1,
    id: idInClass(name, randomId()),
    tokenDigest,
    salt: randomId(),
    title: labelOf(title, ""),
    display: { smallLetters: false, abcKeys: false, ...display },
    pupils: pupils.value,
    edits: 0,
    lessons: [],
    usedAt: Date.now(),
  };
  const refusal = !store.record && (await payFor(record, pay));
  return refusal || ok(store.record ?? store.write(record));
}

/** A repeat changes nothing, since it would add its pupils twice, and undo the edits that came between. */
export async function edit(
  lessons: ClassLessons,
  before: StoredClass,
  repeatKey: string,
  changes: ClassEdit,
  pay: Pay,
  ifMatch?: string,
): Promise<ApiResult<StoredClass>> {
  const store = lessons.theClass;
  const { editedBy = [] } = before;
  if (editedBy.includes(keyFrom(repeatKey))) return ok(before);
  if (ifMatch !== undefined && !matchesEtag(ifMatch, etagOf(before))) return CHANGED;
  const pupils = listPupils(nameOf(before), before.pupils, changes.pupils ?? before.pupils, "pupils");
  if (!pupils.ok) return pupils;
  const record = {
    ...before,
    title: labelOf(changes.title ?? before.title, ""),
    display: { ...before.display, ...changes.display },
    pupils: pupils.value,
    edits: before.edits + 1,
    editedBy: [...editedBy, keyFrom(repeatKey)].slice(-REMEMBERED_EDITS),
  };
  const kept = new Set(record.pupils.map(({ key }) => key));
  const gone = new Set(before.pupils.map(({ key }) => key).filter((key) => !kept.has(key)));
  // A spent budget must not stop a pupil from being erased.
  const refusal = kept.size + gone.size > before.pupils.length && (await payFor(record, pay));
  if (refusal) return refusal;
  if (store.record !== before)
    return store.record
      ? edit(lessons, store.record, repeatKey, changes, pay, ifMatch)
      : classNotFound(before.id);
  if (gone.size > 0) lessons.erasePupils(gone);
  return ok(store.write(record));
}

/** The old id has shown every code, so they go with it. `replacedBy` tells a repeated request from a new one. */
export function replaceLink(lessons: ClassLessons, before: StoredClass, replacedBy: string): StoredClass {
  if (before.replacedBy === replacedBy) return before;
  const name = nameOf(before);
  const pupils = before.pupils.map((pupil) => ({ ...pupil, code: randomPupilCode(name) }));
  lessons.moveGames(new Set(pupils.map(({ key }) => key)));
  return lessons.theClass.write({ ...before, id: idInClass(name, randomId()), pupils, replacedBy });
}

export function replaceCard(
  lessons: ClassLessons,
  before: StoredClass,
  key: string,
  replacedBy: string,
): ApiResult<StoredClass> {
  const at = before.pupils.findIndex((pupil) => pupil.key === key);
  if (at < 0) return PUPIL_NOT_FOUND;
  if (before.pupils[at].replacedBy === replacedBy) return ok(before);
  const pupil = { ...before.pupils[at], code: randomPupilCode(nameOf(before)), replacedBy };
  lessons.moveGames(new Set([key]));
  return ok(lessons.theClass.write({ ...before, pupils: before.pupils.with(at, pupil) }));
}
