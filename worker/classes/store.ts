import { classOf } from "../../protocol/class-ids.ts";
import { CLASS_DAYS } from "../../protocol/limits.ts";
import { derivedId, ID_LENGTH, withPrefix } from "../platform/ids.ts";
import { PagedRows } from "../platform/paged-rows.ts";
import { expiryAfter } from "../platform/retention.ts";
import { type ObjectStorage, readStored, writeStored } from "../platform/stored.ts";
import { MEMBERS_PREFIX, type StoredClass, type StoredMember, type StoredPupil } from "./formats.ts";
import { KEY_LENGTH, labelFor } from "./pupils.ts";

const PAGE_CHARACTERS = 16_000;

export const expiryOf = ({ usedAt }: Pick<StoredClass, "usedAt">): number => expiryAfter(usedAt, CLASS_DAYS);

/** The name of its object. */
export const nameOf = ({ id }: StoredClass): string => classOf(id) as string;

/** A pupil's secret in a lesson or a room. It goes by their code, so replacing that ends it. */
export const secretOf = ({ salt }: StoredClass, { code }: StoredPupil, place: string): Promise<string> =>
  derivedId(`${salt} ${code} ${place}`);

export async function playerIdOf(record: StoredClass, pupil: StoredPupil, lesson: string): Promise<string> {
  return lesson + withPrefix(pupil.key, await secretOf(record, pupil, lesson));
}

/** A class's record, and its pupils' places in rooms. */
export class ClassStore {
  readonly members: PagedRows<StoredMember>;
  #record: StoredClass | undefined;
  #labels: Map<string, string> | undefined;

  constructor(readonly storage: ObjectStorage) {
    this.members = new PagedRows(storage, MEMBERS_PREFIX, PAGE_CHARACTERS);
  }

  get record(): StoredClass | undefined {
    this.#record ??= readStored<StoredClass>(this.storage);
    return this.#record;
  }

  write(record: StoredClass): StoredClass {
    writeStored(this.storage, record);
    this.forget();
    this.#record = record;
    return record;
  }

  /** To be called once the object's rows are erased. */
  forget(): void {
    this.#record = undefined;
    this.#labels = undefined;
  }

  /** Puts the class's expiry off, which writes a row once a day. */
  noteUse(): void {
    const { record } = this;
    const usedAt = Date.now();
    if (record && expiryOf({ usedAt }) > expiryOf(record)) this.write({ ...record, usedAt });
  }

  labelOf(key: string): string | undefined {
    this.#labels ??= new Map(this.record?.pupils.map((pupil) => [pupil.key, labelFor(pupil)]));
    return this.#labels.get(key);
  }

  /** The pupil whom a code opens. That is a use of the class. */
  openByCode(code: string): StoredPupil | undefined {
    const pupil = this.record?.pupils.find((each) => each.code === code);
    if (pupil) this.noteUse();
    return pupil;
  }

  /** The same for a player's id. */
  async openByPlayerId(playerId: string): Promise<StoredPupil | undefined> {
    const { record } = this;
    const key = playerId.slice(ID_LENGTH, ID_LENGTH + KEY_LENGTH);
    const pupil = record?.pupils.find((each) => each.key === key);
    if (!record || !pupil || playerId !== (await playerIdOf(record, pupil, playerId.slice(0, ID_LENGTH))))
      return undefined;
    return this.openByCode(pupil.code);
  }
}
