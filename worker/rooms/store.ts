import { resign } from "../../engine/rules/moves.ts";
import type { GameRecord } from "../../engine/rules/record.ts";
import type { GameWithWords } from "../games/formats.ts";
import { listStored, readStored, writeStored } from "../platform/stored.ts";
import type { Moves, OwnWords, StoredMember, StoredRoom, StoredRound } from "./formats.ts";

const ROUND_KEY = "round";
const MEMBER_PREFIX = "member/";

export const movesOf = ({ turns, resigned, clue, asked }: GameRecord): Moves => ({
  turns,
  resigned,
  clue,
  asked,
});

/** A room's rows, read once each time that it wakes. A shared move writes the room's row, and a member's their own. */
export class RoomStore {
  #room: StoredRoom;
  #round: StoredRound | undefined;
  readonly #members: Map<number, StoredMember>;

  static open(storage: DurableObjectStorage): RoomStore | undefined {
    const room = readStored<StoredRoom>(storage);
    return room && new RoomStore(storage, room);
  }

  constructor(
    readonly storage: DurableObjectStorage,
    room: StoredRoom,
  ) {
    this.#room = room;
    this.#round = readStored<StoredRound>(storage, 2, ROUND_KEY);
    const members = listStored<StoredMember>(storage, MEMBER_PREFIX, 2).sort((a, b) => a.number - b.number);
    this.#members = new Map(members.map((member) => [member.number, member]));
  }

  get room(): StoredRoom {
    return this.#room;
  }

  /** The round in play, or the last one. */
  get round(): StoredRound | undefined {
    return this.#round;
  }

  /** In the order of joining. */
  get members(): StoredMember[] {
    return [...this.#members.values()];
  }

  get usedAt(): number {
    return Math.max(this.#room.usedAt, ...this.members.map(({ usedAt }) => usedAt));
  }

  member(number: number): StoredMember | undefined {
    return this.#members.get(number);
  }

  /** A member's race in this round, once they have moved in it. */
  raceOf({ race }: StoredMember): StoredMember["race"] {
    return race?.serial === this.#round?.serial ? race : undefined;
  }

  ownWordsOf({ own }: StoredMember): OwnWords | undefined {
    return own?.serial === this.#round?.serial ? own : undefined;
  }

  /** This round's game before any move, which is a member's own where they have other words left. */
  openingOf(member?: StoredMember): GameWithWords | undefined {
    return (member && this.ownWordsOf(member)?.opening) ?? this.#round?.opening;
  }

  /** The shared game, or in a race a member's own. One that its round's end cut short is lost. */
  gameOf(member?: StoredMember): GameRecord | undefined {
    const opening = this.openingOf(member);
    if (!opening) return undefined;
    const play = this.#round?.style === "vote" ? this.#room.shared : member && this.raceOf(member);
    const record = { ...opening.stored.record, ...play?.moves };
    return this.#room.phase === "playing" ? record : resign(record);
  }

  update(changes: Partial<StoredRoom>): void {
    const room = { ...this.#room, ...changes, usedAt: Date.now() };
    writeStored(this.storage, room);
    this.#room = room;
  }

  saveRound(round: StoredRound): void {
    writeStored(this.storage, round, ROUND_KEY);
    this.#round = round;
  }

  saveMember(changed: Omit<StoredMember, "version" | "usedAt">): StoredMember {
    const member: StoredMember = { ...changed, version: 2, usedAt: Date.now() };
    writeStored(this.storage, member, MEMBER_PREFIX + member.number);
    this.#members.set(member.number, member);
    return member;
  }

  deleteMember({ number }: StoredMember): void {
    this.storage.kv.delete(MEMBER_PREFIX + number);
    this.#members.delete(number);
  }
}
