/** The rows of a class's object. Each lesson has a challenge's rows, under `lessonPrefix`. */
import type { Display } from "../../protocol/schemas/class-schemas.ts";

export interface StoredPupil {
  key: string;
  name: string;
  /** Their number among namesakes, from 1. It is on their card, so only a new name changes it. */
  nth: number;
  addedAt: number;
  /** Stored as it is, since the owner prints it again and the tablets list it. */
  code: string;
  /** From the `Idempotency-Key` that last replaced the card. */
  replacedBy?: string;
}

export interface StoredLesson {
  id: string;
  /** Counts up in the order of adding, and names an untitled lesson. */
  number: number;
  copyId: string;
  createdAt: number;
}

export interface StoredClass {
  version: 1;
  id: string;
  /** From the `Idempotency-Key` that last replaced the id. */
  replacedBy?: string;
  tokenDigest: string;
  /** Goes into every id that the class derives. It never leaves the object. */
  salt: string;
  title: string;
  display: Display;
  pupils: StoredPupil[];
  /** Counts the owner's edits, for the `ETag`. */
  edits: number;
  /** From the `Idempotency-Key`s of the latest edits. */
  editedBy?: string[];
  /** Oldest first. */
  lessons: StoredLesson[];
  /** Written only when it moves the day of expiry. */
  usedAt: number;
}

/** A pupil in a room, by the digest of their token there. */
export interface StoredMember {
  pupil: string;
  room: string;
  joinedAt: number;
}

export const MEMBERS_PREFIX = "members/";
export const lessonPrefix = (id: string): string => `lesson/${id}/`;
