import { fail, ok } from "../../engine/result.ts";
import type { Review } from "../../engine/rules/types.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { RoomResult } from "../../protocol/schemas/room-messages.ts";
import { failureOf } from "../platform/failures.ts";
import { logError } from "../platform/log.ts";
import { expiryAfter } from "../platform/retention.ts";
import { digest } from "../platform/tokens.ts";
import { carryOut, readCommand } from "./commands.ts";
import { loadGame } from "./deal.ts";
import type { StoredRoom } from "./formats.ts";
import { addMember, seatOf } from "./membership.ts";
import { closeWhatIsOpen, type RoomParts, whoIsDone } from "./play.ts";
import { endRound, reportRaces } from "./rounds.ts";
import { OWNER } from "./seats.ts";
import { confessionOf, memberStates, ownerState } from "./states.ts";

/**
 * The owner's state lists every member, so sending it for each vote would grow with their square. It pauses this long
 * for each member instead, which holds its bytes a second steady.
 */
const OWNER_PAUSE_MS = 5;
const REPORT_WAIT_MS = 2000;
/** Coming back counts as a use, but is not worth a row each time. */
const USE_NOTED_MS = 60 * 60 * 1000;

/** A room that is awake. It does one thing at a time, and then tells those whom that concerned. */
export class LiveRoom {
  #queue: Promise<unknown> = Promise.resolve();
  /** The room as everyone last heard of it. */
  #told: StoredRoom;
  #review?: { serial: number; review?: Review };
  #ownerToldAt = 0;
  #ownerTimer?: ReturnType<typeof setTimeout>;
  #waitTimer?: ReturnType<typeof setTimeout>;

  constructor(readonly parts: RoomParts) {
    this.#told = parts.store.room;
  }

  get expiry(): number {
    return expiryAfter(this.parts.store.usedAt, 1);
  }

  join(tokenDigest: string, name: string): Promise<ApiResult<string>> {
    return this.#inTurn(async () => {
      const member = addMember(this.parts.store, tokenDigest, name);
      if (!member.ok) return member;
      this.parts.seats.expect(member.value.number);
      this.#tellOwnerSoon();
      return ok(member.value.name);
    });
  }

  receive(socket: WebSocket, text: string): Promise<void> {
    const { seats } = this.parts;
    return this.#inTurn(async () => {
      try {
        const seat = await this.#act(socket, text);
        if (seat.ok) await this.#followUp(seat.value);
        else seats.refuse(socket, seat);
      } catch (error) {
        logError("message_failed", error);
        seats.refuse(socket, failureOf(error, "The room could not finish this. It is safe to send again."));
      }
    });
  }

  /** It waits its turn, so that a message sent just before the close still has its seat. */
  left(socket: WebSocket, code: number): Promise<void> {
    return this.#inTurn(() => {
      this.parts.seats.closed(socket, code);
      return this.#followUp();
    });
  }

  ring(): Promise<void> {
    return this.#inTurn(async () => {
      if (Date.now() >= this.#closesAt()) await closeWhatIsOpen(this.parts);
      await this.#followUp();
      await this.#setAlarm();
    });
  }

  /** Makes a room ready to be erased. A race that was left open still owes its finished games to its lesson. */
  stop(): Promise<void> {
    const { env, store } = this.parts;
    return this.#inTurn(async () => {
      if (store.room.phase === "playing") endRound(store, "over");
      await reportRaces(env, store);
      clearTimeout(this.#ownerTimer);
      clearTimeout(this.#waitTimer);
    });
  }

  /** Loading words lets other messages in, and a vote must not be counted while another closes its turn. */
  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #later(ms: number, work: () => Promise<void>): ReturnType<typeof setTimeout> {
    return setTimeout(() => this.#inTurn(work).catch((error) => logError("timer_failed", error)), ms);
  }

  /** Gives the sender's seat. */
  async #act(socket: WebSocket, text: string): Promise<RoomResult<number>> {
    const { store, seats } = this.parts;
    const command = readCommand(text);
    if (!command.ok) return command;
    const seat = seats.seated.get(socket);
    if (command.value.type !== "hello") {
      if (seat === undefined) return fail("hello_required", 'Send {"type":"hello","token":"…"} first.');
      const done = await carryOut(this.parts, seat, command.value);
      return done.ok ? ok(seat) : done;
    }
    if (seat !== undefined) return ok(seat);
    const found = seatOf(store, await digest(command.value.token));
    if (found.ok) seats.seat(socket, found.value);
    else seats.expel(socket, found);
    if (found.ok && Date.now() - store.usedAt > USE_NOTED_MS) store.update({});
    return found;
  }

  /** Tells everyone of a change to the room's row. Anything else concerns only its `seat` and the owner. */
  async #followUp(seat?: number, mayWait = true): Promise<void> {
    const { env, store } = this.parts;
    await this.#closeIfAllDone(mayWait);
    if (store.room !== this.#told) {
      await this.#setAlarm();
      await this.#tellMembers(this.parts.seats.seated);
      await this.#tellOwner();
    } else if (seat === OWNER) await this.#tellOwner();
    else {
      if (seat !== undefined)
        await this.#tellMembers(this.parts.seats.socketsOf(seat).map((socket) => [socket, seat]));
      this.#tellOwnerSoon();
    }
    if (store.room.unreported.length > 0 && (store.room !== this.#told || seat === undefined))
      await reportRaces(env, store).catch((error) => logError("report_failed", error));
    this.#told = store.room;
  }

  /**
   * Closes the vote or the race once nobody who is there has still to play. If someone may be on their way back, it
   * looks once more when their time is up, and then lets the room sleep.
   */
  async #closeIfAllDone(mayWait: boolean): Promise<void> {
    const { store, seats } = this.parts;
    clearTimeout(this.#waitTimer);
    if (store.room.phase !== "playing") return;
    const { done, waiting } = whoIsDone(this.parts);
    if (done.length === 0) return;
    const presence = seats.presence();
    // When the whole class has lost its network, nobody is being kept waiting.
    if (!done.some((seat) => (presence.get(seat) ?? 0) > Date.now())) return;
    const ms = seats.awaitedUntil(waiting, presence) - Date.now();
    if (ms <= 0) await closeWhatIsOpen(this.parts);
    else if (mayWait && Number.isFinite(ms))
      this.#waitTimer = this.#later(ms, () => this.#followUp(undefined, false));
  }

  #closesAt(): number {
    return Math.max(
      this.parts.store.room.deadline ?? Number.POSITIVE_INFINITY,
      this.parts.seats.returningUntil,
    );
  }

  /** An alarm that would ring early is left to set itself again, because moving it costs a row. */
  async #setAlarm(): Promise<void> {
    const { storage, room } = this.parts.store;
    const now = Date.now();
    const retry = room.unreported.length > 0 ? now + REPORT_WAIT_MS + (now - room.usedAt) : this.expiry;
    const due = Math.min(this.#closesAt(), retry, this.expiry);
    const set = await storage.getAlarm();
    if (set === null || set > due || set <= now) await storage.setAlarm(due);
  }

  async #tellMembers(sockets: Iterable<[WebSocket, number]>): Promise<void> {
    const { store, seats } = this.parts;
    const stateOf = memberStates(this.parts, await this.#confession());
    for (const [socket, seat] of sockets) {
      const member = store.member(seat);
      if (member) seats.send(socket, stateOf(member));
    }
  }

  #tellOwnerSoon(): void {
    const ms = this.#ownerToldAt + OWNER_PAUSE_MS * this.parts.store.members.length - Date.now();
    this.#ownerTimer ??= this.#later(Math.max(0, ms), () => this.#tellOwner());
  }

  async #tellOwner(): Promise<void> {
    const { seats } = this.parts;
    clearTimeout(this.#ownerTimer);
    this.#ownerTimer = undefined;
    this.#ownerToldAt = Date.now();
    const sockets = seats.socketsOf(OWNER);
    if (sockets.length === 0) return;
    const text = JSON.stringify(ownerState(this.parts, await this.#confession()));
    for (const socket of sockets) seats.send(socket, text);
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
