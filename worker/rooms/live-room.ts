import { fail, ok } from "../../engine/result.ts";
import type { Review } from "../../engine/rules/types.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { RoomCommand, RoomResult } from "../../protocol/schemas/room-messages.ts";
import { failureOf } from "../platform/failures.ts";
import { logError } from "../platform/log.ts";
import { expiryAfter } from "../platform/retention.ts";
import { digest } from "../platform/tokens.ts";
import { readCommand, runCommand } from "./commands.ts";
import { OWNER } from "./connections.ts";
import { loadGame } from "./deal.ts";
import type { StoredRoom } from "./formats.ts";
import { addMember, eraseMember, memberIdOf, WRONG_TOKEN } from "./membership.ts";
import { closeVoteOrRace, type RoomParts, waitOf } from "./play.ts";
import { reportRaces } from "./reports.ts";
import { endGame, endWithChallenge } from "./rounds.ts";
import { confessionOf, memberStates, ownerState } from "./states.ts";

/**
 * The owner's state lists every member, so sending it for each vote would grow with their square. It pauses this long
 * for each member instead, which holds its bytes a second steady.
 */
const OWNER_PAUSE_MS = 5;
const REPORT_WAIT_MS = 2000;
/** After this long with no move, a room stops waking to see whether its phones have fallen silent. */
const IDLE_MS = 10 * 60 * 1000;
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
      this.#sendToOwnerSoon();
      return ok(member.value.name);
    });
  }

  eraseMembers(digests: string[]): Promise<void> {
    const { store, connections } = this.parts;
    return this.#enqueue(async () => {
      for (const member of store.everyone.filter(({ digest }) => digests.includes(digest))) {
        for (const socket of connections.socketsOf(member.number)) connections.expel(socket, WRONG_TOKEN);
        eraseMember(store, member);
      }
      await this.#afterChange();
    });
  }

  /** An `ack` follows the state that shows what the command did. */
  onMessage(socket: WebSocket, text: string): Promise<void> {
    const { store, connections } = this.parts;
    const { id, command } = readCommand(text);
    return this.#enqueue(async () => {
      try {
        const memberId = command.ok ? await this.#handle(socket, command.value, id) : command;
        function answer(): void {
          if (!memberId.ok) connections.refuse(socket, memberId, id);
          else if (id !== undefined) connections.send(socket, JSON.stringify({ type: "ack", id }));
        }
        if (memberId.ok) await this.#afterChange(memberId.value, answer);
        else if (store.room !== this.#lastSent) await this.#afterChange(undefined, answer);
        else answer();
      } catch (error) {
        logError("message_failed", error);
        const failure = failureOf(error, "The room could not finish this. It is safe to send again.");
        connections.refuse(socket, failure, id);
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
      if (Date.now() >= this.#timeUpAt()) await closeVoteOrRace(this.parts);
      await this.#afterChange();
    });
  }

  onChallengeDeleted(id: string): Promise<void> {
    return this.#enqueue(async () => {
      if (this.parts.store.room.challenge !== id) return;
      endWithChallenge(this.parts);
      await this.#afterChange();
    });
  }

  /** Makes a room ready to be erased. The finished games of a race that was left open are first sent to its lesson. */
  stop(): Promise<void> {
    return this.#enqueue(async () => {
      if (this.parts.store.room.phase === "playing") endGame(this.parts);
      await reportRaces(this.parts, true);
      clearTimeout(this.#ownerTimer);
    });
  }

  /** Loading words lets other messages in, and a vote must not be counted while another closes its turn. */
  #enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Gives the sender's id. */
  async #handle(socket: WebSocket, command: RoomCommand, id?: string): Promise<RoomResult<number>> {
    const { store, connections } = this.parts;
    const memberId = connections.memberIdOf(socket);
    if (command.type !== "hello") {
      if (memberId === undefined) return fail("hello_required", 'Send {"type":"hello","token":"…"} first.');
      const done = await runCommand(this.parts, memberId, command, id);
      return done.ok ? ok(memberId) : done;
    }
    if (memberId !== undefined) return ok(memberId);
    const found = memberIdOf(store, await digest(command.token));
    if (found.ok) connections.identify(socket, found.value, command.rollCall);
    else connections.expel(socket, found);
    if (found.ok && Date.now() - store.usedAt > USE_NOTED_MS) store.update({});
    return found;
  }

  /** Sends everyone a change to the room's row. Any other change is sent only to this member and the owner. */
  async #afterChange(memberId?: number, onSent?: () => void): Promise<void> {
    const { store, connections } = this.parts;
    if (waitOf(this.parts).closesAt <= Date.now()) await closeVoteOrRace(this.parts);
    await this.#setAlarm();
    const isChanged = store.room !== this.#lastSent;
    if (isChanged) await this.#sendToMembers(connections.sockets);
    else if (memberId !== undefined && memberId !== OWNER)
      await this.#sendToMembers(connections.socketsOf(memberId));
    if (isChanged || memberId === OWNER) await this.#sendToOwner();
    else this.#sendToOwnerSoon();
    onSent?.();
    if (isChanged || memberId === undefined)
      await reportRaces(this.parts).catch((error) => logError("report_failed", error));
    this.#lastSent = store.room;
  }

  #timeUpAt(): number {
    const { store, connections } = this.parts;
    return Math.max(store.room.deadline ?? Number.POSITIVE_INFINITY, connections.returningUntil);
  }

  /** When to look again at who is there. A vote with a clock needs no look for phones that have fallen silent. */
  #lookAt(now: number): number {
    const { store } = this.parts;
    const { closesAt, silentAt } = waitOf(this.parts);
    if (silentAt === undefined) return closesAt;
    if (now - store.usedAt > IDLE_MS) return Number.POSITIVE_INFINITY;
    return store.room.style === "vote" && store.room.deadline ? closesAt : silentAt;
  }

  /** When a roll call ends, or else a report that has failed is tried again, ever more rarely. */
  #reportAt(now: number): number {
    const { unreported, usedAt } = this.parts.store.room;
    const retryAt = now + REPORT_WAIT_MS + (now - usedAt);
    return Math.min(...unreported.map(({ rollCall }) => rollCall?.closesAt ?? retryAt));
  }

  /** An alarm that would fire early is left to set itself again, because moving it costs a row. */
  async #setAlarm(): Promise<void> {
    const { storage } = this.parts.store;
    const now = Date.now();
    const due = Math.min(this.#timeUpAt(), this.#lookAt(now), this.#reportAt(now), this.expiry);
    const set = await storage.getAlarm();
    if (set === null || set > due || set <= now) await storage.setAlarm(due);
  }

  async #sendToMembers(sockets: WebSocket[]): Promise<void> {
    const { store, connections } = this.parts;
    const stateOf = memberStates(this.parts, await this.#confession());
    for (const socket of sockets) {
      const member = store.member(connections.memberIdOf(socket) ?? OWNER);
      if (member) connections.send(socket, stateOf(member));
    }
  }

  #sendToOwnerSoon(): void {
    const ms = this.#ownerSentAt + OWNER_PAUSE_MS * this.parts.store.members.length - Date.now();
    const send = (): unknown =>
      this.#enqueue(() => this.#sendToOwner()).catch((error) => logError("timer_failed", error));
    this.#ownerTimer ??= setTimeout(send, Math.max(0, ms));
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
