import { fail, ok } from "../../engine/result.ts";
import type { Review } from "../../engine/rules/types.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { RoomResult } from "../../protocol/schemas/room-messages.ts";
import { failureOf } from "../platform/failures.ts";
import { logError } from "../platform/log.ts";
import { expiryAfter } from "../platform/retention.ts";
import { digest } from "../platform/tokens.ts";
import { readCommand, runCommand } from "./commands.ts";
import { OWNER } from "./connections.ts";
import { loadGame } from "./deal.ts";
import type { StoredRoom } from "./formats.ts";
import { addMember, memberIdOf } from "./membership.ts";
import { closeVoteOrRace, type RoomParts, whoIsDone } from "./play.ts";
import { endRound, reportRaces } from "./rounds.ts";
import { confessionOf, memberStates, ownerState } from "./states.ts";

/**
 * The owner's state lists every member, so sending it for each vote would grow with their square. It pauses this long
 * for each member instead, which holds its bytes a second steady.
 */
const OWNER_PAUSE_MS = 5;
const REPORT_WAIT_MS = 2000;
/** Coming back counts as a use, but is not worth a row each time. */
const USE_NOTED_MS = 60 * 60 * 1000;

/** A room that is awake. It does one thing at a time, and then sends the new state to those it concerns. */
export class LiveRoom {
  #queue: Promise<unknown> = Promise.resolve();
  /** The room's row as it was when its state was last sent to everyone. */
  #lastSent: StoredRoom;
  #review?: { serial: number; review?: Review };
  #ownerSentAt = 0;
  #ownerTimer?: ReturnType<typeof setTimeout>;
  #waitTimer?: ReturnType<typeof setTimeout>;

  constructor(readonly parts: RoomParts) {
    this.#lastSent = parts.store.room;
  }

  get expiry(): number {
    return expiryAfter(this.parts.store.usedAt, 1);
  }

  join(tokenDigest: string, name: string): Promise<ApiResult<string>> {
    return this.#enqueue(async () => {
      const member = addMember(this.parts.store, tokenDigest, name);
      if (!member.ok) return member;
      this.parts.connections.expect(member.value.number);
      this.#sendToOwnerSoon();
      return ok(member.value.name);
    });
  }

  onMessage(socket: WebSocket, text: string): Promise<void> {
    const { connections } = this.parts;
    return this.#enqueue(async () => {
      try {
        const memberId = await this.#handle(socket, text);
        if (memberId.ok) await this.#afterChange(memberId.value);
        else connections.refuse(socket, memberId);
      } catch (error) {
        logError("message_failed", error);
        connections.refuse(
          socket,
          failureOf(error, "The room could not finish this. It is safe to send again."),
        );
      }
    });
  }

  /** It is queued, so that a message sent just before the close is still known to be this member's. */
  onClose(socket: WebSocket, code: number): Promise<void> {
    return this.#enqueue(() => {
      this.parts.connections.closed(socket, code);
      return this.#afterChange();
    });
  }

  onAlarm(): Promise<void> {
    return this.#enqueue(async () => {
      if (Date.now() >= this.#closesAt()) await closeVoteOrRace(this.parts);
      await this.#afterChange();
      await this.#setAlarm();
    });
  }

  /** Makes a room ready to be erased. The finished games of a race that was left open are first sent to its lesson. */
  stop(): Promise<void> {
    const { env, store } = this.parts;
    return this.#enqueue(async () => {
      if (store.room.phase === "playing") endRound(store, "over");
      await reportRaces(env, store);
      clearTimeout(this.#ownerTimer);
      clearTimeout(this.#waitTimer);
    });
  }

  /** Loading words lets other messages in, and a vote must not be counted while another closes its turn. */
  #enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #enqueueAfter(ms: number, work: () => Promise<void>): ReturnType<typeof setTimeout> {
    return setTimeout(() => this.#enqueue(work).catch((error) => logError("timer_failed", error)), ms);
  }

  /** Gives the sender's id. */
  async #handle(socket: WebSocket, text: string): Promise<RoomResult<number>> {
    const { store, connections } = this.parts;
    const command = readCommand(text);
    if (!command.ok) return command;
    const memberId = connections.identified.get(socket);
    if (command.value.type !== "hello") {
      if (memberId === undefined) return fail("hello_required", 'Send {"type":"hello","token":"…"} first.');
      const done = await runCommand(this.parts, memberId, command.value);
      return done.ok ? ok(memberId) : done;
    }
    if (memberId !== undefined) return ok(memberId);
    const found = memberIdOf(store, await digest(command.value.token));
    if (found.ok) connections.identify(socket, found.value);
    else connections.expel(socket, found);
    if (found.ok && Date.now() - store.usedAt > USE_NOTED_MS) store.update({});
    return found;
  }

  /** Sends everyone a change to the room's row. Any other change is sent only to this member and the owner. */
  async #afterChange(memberId?: number, mayWait = true): Promise<void> {
    const { env, store } = this.parts;
    await this.#closeIfAllDone(mayWait);
    if (store.room !== this.#lastSent) {
      await this.#setAlarm();
      await this.#sendToMembers(this.parts.connections.identified);
      await this.#sendToOwner();
    } else if (memberId === OWNER) await this.#sendToOwner();
    else {
      if (memberId !== undefined)
        await this.#sendToMembers(
          this.parts.connections.socketsOf(memberId).map((socket) => [socket, memberId]),
        );
      this.#sendToOwnerSoon();
    }
    if (store.room.unreported.length > 0 && (store.room !== this.#lastSent || memberId === undefined))
      await reportRaces(env, store).catch((error) => logError("report_failed", error));
    this.#lastSent = store.room;
  }

  /**
   * Closes the vote or the race once nobody who is there has still to play. If someone may be on their way back, it
   * looks once more when their time is up, and then lets the room hibernate.
   */
  async #closeIfAllDone(mayWait: boolean): Promise<void> {
    const { store, connections } = this.parts;
    clearTimeout(this.#waitTimer);
    if (store.room.phase !== "playing") return;
    const { done, waiting } = whoIsDone(this.parts);
    if (done.length === 0) return;
    const presence = connections.presence();
    // When the whole class has lost its network, nobody is being kept waiting.
    if (!done.some((memberId) => (presence.get(memberId) ?? 0) > Date.now())) return;
    const ms = connections.awaitedUntil(waiting, presence) - Date.now();
    if (ms <= 0) await closeVoteOrRace(this.parts);
    else if (mayWait && Number.isFinite(ms))
      this.#waitTimer = this.#enqueueAfter(ms, () => this.#afterChange(undefined, false));
  }

  #closesAt(): number {
    return Math.max(
      this.parts.store.room.deadline ?? Number.POSITIVE_INFINITY,
      this.parts.connections.returningUntil,
    );
  }

  /** An alarm that would fire early is left to set itself again, because moving it costs a row. */
  async #setAlarm(): Promise<void> {
    const { storage, room } = this.parts.store;
    const now = Date.now();
    const retry = room.unreported.length > 0 ? now + REPORT_WAIT_MS + (now - room.usedAt) : this.expiry;
    const due = Math.min(this.#closesAt(), retry, this.expiry);
    const set = await storage.getAlarm();
    if (set === null || set > due || set <= now) await storage.setAlarm(due);
  }

  async #sendToMembers(sockets: Iterable<[WebSocket, number]>): Promise<void> {
    const { store, connections } = this.parts;
    const stateOf = memberStates(this.parts, await this.#confession());
    for (const [socket, memberId] of sockets) {
      const member = store.member(memberId);
      if (member) connections.send(socket, stateOf(member));
    }
  }

  #sendToOwnerSoon(): void {
    const ms = this.#ownerSentAt + OWNER_PAUSE_MS * this.parts.store.members.length - Date.now();
    this.#ownerTimer ??= this.#enqueueAfter(Math.max(0, ms), () => this.#sendToOwner());
  }

  async #sendToOwner(): Promise<void> {
    const { connections } = this.parts;
    clearTimeout(this.#ownerTimer);
    this.#ownerTimer = undefined;
    this.#ownerSentAt = Date.now();
    const sockets = connections.socketsOf(OWNER);
    if (sockets.length === 0) return;
    const text = JSON.stringify(ownerState(this.parts, await this.#confession()));
    for (const socket of sockets) connections.send(socket, text);
  }

  async #confession(): Promise<Review | undefined> {
    const { room, round } = this.parts.store;
    if (round?.style !== "vote" || room.phase === "playing") return undefined;
    if (this.#review?.serial !== round.serial) {
      const game = await loadGame(this.parts.env, this.parts.store);
      this.#review = { serial: round.serial, review: game.ok ? confessionOf(game.value) : undefined };
    }
    return this.#review.review;
  }
}
