import { fail, ok } from "../../engine/result.ts";
import { type Challenge, roundsOf } from "../../engine/rules/challenge.ts";
import { MAX_CLASS_LESSONS } from "../../protocol/limits.ts";
import type { ApiFailure, ApiResult } from "../../protocol/problems.ts";
import type { ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import type { Player } from "../../protocol/schemas/player-schemas.ts";
import { challengeNotFound } from "../challenges/call-challenge.ts";
import { type SavedChallenge, save } from "../challenges/editing.ts";
import type { StoredChallenge } from "../challenges/formats.ts";
import { ChallengeGames } from "../challenges/games.ts";
import { composeChallenge } from "../challenges/new-challenge.ts";
import { closedChallenge, DEFAULT_TITLE, etagOf, viewChallenge } from "../challenges/open-challenge.ts";
import { type ChallengeParts, open } from "../challenges/parts.ts";
import { answersOf, progressOf } from "../challenges/results.ts";
import type { Row } from "../challenges/roster.ts";
import { begunRows } from "../challenges/rows.ts";
import { ChallengeStore } from "../challenges/store.ts";
import type { Pay } from "../platform/budget.ts";
import { ID_LENGTH, idInClass, randomId } from "../platform/ids.ts";
import { rowsUnder } from "../platform/rows-under.ts";
import { lessonPrefix, type StoredLesson } from "./formats.ts";
import { PupilRoster } from "./pupil-roster.ts";
import type { ClassStore } from "./store.ts";

type Progress = Pick<Player, "played" | "rounds" | "done" | "score">;

/** A lesson in the grid. */
export interface Column {
  title: string;
  untitled: boolean;
  rounds: number | null;
  /** By key, for the pupils who have begun. */
  progress: Map<string, Progress>;
}

const FULL = fail(
  "class_full",
  `A class takes ${MAX_CLASS_LESSONS} lessons. Delete one, or make another class.`,
  {
    values: { limit: MAX_CLASS_LESSONS, of: "lessons" },
  },
);

/** A class's lessons. They are in its own object, so the grid reads their very rows, and one commit covers them all. */
export class ClassLessons {
  /** A lesson's store remembers its record, so requests that overlap must share one. */
  readonly #inUse = new Map<string, ChallengeParts>();
  /** Each is dropped by any write to its lesson. */
  readonly #columns = new Map<string, Column>();

  constructor(
    readonly env: Env,
    readonly theClass: ClassStore,
  ) {}

  get list(): StoredLesson[] {
    return this.theClass.record?.lessons ?? [];
  }

  has(id: string): boolean {
    return this.list.some((lesson) => lesson.id === id);
  }

  /** For an id that is no lesson's, they are empty. */
  partsOf(within: string): ChallengeParts {
    const id = within.slice(0, ID_LENGTH);
    const parts = this.peek(id);
    if (this.has(id)) this.#inUse.set(id, parts);
    return parts;
  }

  /** `partsOf` for work that does not wait. It keeps nothing, since all the lessons may not fit in memory. */
  peek(id: string): ChallengeParts {
    const known = this.#inUse.get(id);
    if (known) return known;
    const { env, theClass } = this;
    const storage = rowsUnder(theClass.storage, lessonPrefix(id), () => this.#columns.delete(id));
    const [store, roster] = [new ChallengeStore(storage), new PupilRoster(storage, theClass)];
    const games = new ChallengeGames(env, store, roster);
    return {
      env,
      store,
      roster,
      games,
      erase: async () => this.#erase(id),
      noteUse: () => theClass.noteUse(),
    };
  }

  /** The record of a lesson on the list. */
  recordOf(id: string): StoredChallenge {
    return this.peek(id).store.challenge as StoredChallenge;
  }

  columnOf(id: string): Column {
    const column = this.#columns.get(id) ?? this.#readColumn(id);
    this.#columns.set(id, column);
    return column;
  }

  /** Idempotent: a lesson that is there already is left as it is, since it may have been edited. */
  async add(id: string, request: ChallengeRequest, pay: Pay): Promise<ApiResult<SavedChallenge>> {
    const parts = this.partsOf(id);
    if (!this.has(id)) {
      if (this.list.length >= MAX_CLASS_LESSONS) return FULL;
      return save(parts, id, request, this.theClass.record?.tokenDigest, pay, () => this.#enlist(id));
    }
    const [opened, composed] = await Promise.all([open(parts, id), composeChallenge(this.env, request)]);
    if (!opened.ok) return opened;
    const notes = composed.ok ? composed.value.notes : {};
    return ok({ ...viewChallenge(id, opened.value), ...notes, etag: await etagOf(this.recordOf(id)) });
  }

  /** Erases these pupils' marks and games. */
  erasePupils(keys: Set<string>): void {
    for (const { id } of this.list) {
      const { roster, games } = this.peek(id);
      for (const row of roster.rows()) if (keys.has(row[0].key)) roster.remove(row);
      games.eraseOf(keys);
    }
  }

  /** Ends the id of every game of these pupils. One in progress gets a new id, and a finished one leaves only its mark. */
  moveGames(keys: Set<string>): void {
    for (const { id } of this.list) {
      const { roster, games } = this.peek(id);
      games.eraseFinished(keys);
      for (const { secret, player: key } of games.inProgress(keys)) {
        const player = roster.get(key);
        if (player) roster.save({ ...player, current: id + games.move(secret) });
      }
    }
  }

  /** Erases a game that a pupil left in mid-word, if it may end on a word that they have since raced, and so not count. */
  dropRaced(id: string, row: Row, challenge: Challenge): void {
    if (row.length === 1 || challenge.rounds === null) return;
    const { games } = this.peek(id);
    const answers = answersOf(row, challenge);
    for (const { secret } of games.inProgress(new Set([row[0].key])))
      if (games.mayEndOn(secret, answers)) games.erase(secret);
  }

  /** Games expire as any others do. Marks stay. Gives the time at which the next game expires. */
  eraseExpiredGames(): number {
    const expiries = this.list.map(({ id }) => {
      const parts = this.peek(id);
      for (const [pupil] of begunRows(parts))
        if (pupil.played === 0 && !pupil.begun) parts.roster.save({ ...pupil, begun: true });
      return parts.games.eraseExpired();
    });
    return Math.min(...expiries);
  }

  /** To be called once the object's rows are erased. */
  forget(): void {
    for (const { store } of this.#inUse.values()) store.forget();
    this.#inUse.clear();
    this.#columns.clear();
  }

  #readColumn(id: string): Column {
    const parts = this.peek(id);
    const { store } = parts;
    const { title } = store.challenge as StoredChallenge;
    const challenge = closedChallenge(store.challenge);
    const progress = begunRows(parts).map((row): [string, Progress] => {
      const { key, played, rounds, done, score } = progressOf(row, challenge);
      return [key, { played, rounds, done, score }];
    });
    return {
      title,
      untitled: title === DEFAULT_TITLE,
      rounds: roundsOf(challenge),
      progress: new Map(progress),
    };
  }

  /** Puts a lesson on the list, in the commit that stores it. */
  #enlist(id: string): ApiFailure | undefined {
    const { record } = this.theClass;
    if (!record) return challengeNotFound(id);
    if (this.has(id)) return undefined;
    if (record.lessons.length >= MAX_CLASS_LESSONS) return FULL;
    const number = (record.lessons.at(-1)?.number ?? 0) + 1;
    const lesson = { id, number, copyId: idInClass(id, randomId()), createdAt: Date.now() };
    this.theClass.write({ ...record, lessons: [...record.lessons, lesson] });
    return undefined;
  }

  #erase(id: string): void {
    const { record } = this.theClass;
    if (!record || !this.has(id)) return;
    const { store } = this.peek(id);
    for (const [key] of [...store.storage.kv.list()]) store.storage.kv.delete(key);
    store.forget();
    this.#inUse.delete(id);
    this.theClass.write({ ...record, lessons: record.lessons.filter((lesson) => lesson.id !== id) });
  }
}
