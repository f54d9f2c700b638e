/** A room's sockets: whose each is, who is still there, and the votes, which live in attachments and cost no row. */
import { type Failure, fail } from "../../engine/result.ts";
import { ROOM_PING } from "../../protocol/limits.ts";
import type { RoomErrorCode } from "../../protocol/schemas/room-messages.ts";

/** The owner's seat. A member's is their number. */
export const OWNER = 0;

const SOCKETS_PER_SEAT = 4;
const MOST_UNSEATED = 400;
/** How long someone is waited for: after a break such as a reload, after a restart, and after their last ping. */
const GRACE_MS = { away: 4000, restart: 8000, silent: 2.5 * ROOM_PING.everyMs };
const MESSAGES = { burst: 100, perSecond: 20 };
/** The close codes of a client that has chosen to leave. */
const GOODBYES = [1000, 1005];
const POLICY_CLOSE = 1008;

interface Vote {
  /** Names the round and the turn. */
  ballot: string;
  letter: string;
}

/** It outlasts the object's sleep. A deploy closes every socket, so it needs no version. */
interface Attachment {
  seat: number;
  vote?: Vote;
}

export class Seats {
  /** Until when the votes and the racers of before a restart may still be on their way back. */
  readonly returningUntil: number;
  readonly #ctx: DurableObjectState;
  readonly #seatOf = new Map<WebSocket, number>();
  readonly #unseated = new Set<WebSocket>();
  readonly #votes = new Map<number, Vote>();
  readonly #expectedUntil = new Map<number, number>();
  readonly #heard = new WeakMap<WebSocket, { at: number; allowance: number }>();

  constructor(ctx: DurableObjectState, isPlaying: boolean) {
    this.#ctx = ctx;
    const sockets = ctx.getWebSockets();
    this.returningUntil = isPlaying && sockets.length === 0 ? Date.now() + GRACE_MS.restart : 0;
    for (const socket of sockets) {
      const attachment: Attachment | null = socket.deserializeAttachment();
      if (attachment) this.#seatOf.set(socket, attachment.seat);
      else this.#unseated.add(socket);
      if (attachment?.vote) this.#votes.set(attachment.seat, attachment.vote);
    }
  }

  /** Each socket that has said hello, with its seat. */
  get seated(): ReadonlyMap<WebSocket, number> {
    return this.#seatOf;
  }

  socketsOf(seat: number): WebSocket[] {
    return [...this.#seatOf.keys()].filter((socket) => this.#seatOf.get(socket) === seat);
  }

  /** The address that the owner's latest socket came from. A tag lasts only as long as its socket. */
  get ownerAddress(): string {
    return (
      this.socketsOf(OWNER)
        .flatMap((socket) => this.#ctx.getTags(socket))
        .at(-1) ?? ""
    );
  }

  accept(socket: WebSocket, address: string): void {
    this.#ctx.acceptWebSocket(socket, [address]);
    this.#unseated.add(socket);
    const [oldest] = this.#unseated;
    if (this.#unseated.size > MOST_UNSEATED) this.expel(oldest, fail("hello_required", "No hello came."));
  }

  seat(socket: WebSocket, seat: number): void {
    if (!this.#unseated.delete(socket)) return;
    this.#seatOf.set(socket, seat);
    socket.serializeAttachment({ seat, vote: this.#votes.get(seat) } satisfies Attachment);
    const own = this.socketsOf(seat);
    if (own.length > SOCKETS_PER_SEAT)
      this.expel(own[0], fail("replaced", "This token has been opened in too many other places."));
  }

  /** Has a member waited for a moment, though they have no socket. */
  expect(seat: number): void {
    this.#expectedUntil.set(seat, Date.now() + GRACE_MS.away);
  }

  closed(socket: WebSocket, code: number): void {
    const seat = this.#seatOf.get(socket);
    this.#seatOf.delete(socket);
    this.#unseated.delete(socket);
    if (seat === undefined) return;
    if (GOODBYES.includes(code)) this.#expectedUntil.delete(seat);
    else this.expect(seat);
  }

  /** Whether a socket is open and within its allowance of messages. One that floods is closed. */
  admits(socket: WebSocket): boolean {
    if (!this.#seatOf.has(socket) && !this.#unseated.has(socket)) return false;
    const now = Date.now();
    const { at, allowance } = this.#heard.get(socket) ?? { at: now, allowance: MESSAGES.burst };
    const left = Math.min(MESSAGES.burst, allowance + ((now - at) * MESSAGES.perSecond) / 1000) - 1;
    this.#heard.set(socket, { at: now, allowance: left });
    if (left < 0)
      this.expel(socket, fail("rate_limited", `A socket may send ${MESSAGES.perSecond} messages a second.`));
    return left >= 0;
  }

  send(socket: WebSocket, text: string): void {
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
  }

  refuse(socket: WebSocket, { ok: _, ...error }: Failure<RoomErrorCode>): void {
    this.send(socket, JSON.stringify({ type: "error", ...error }));
  }

  expel(socket: WebSocket, failure: Failure<RoomErrorCode>): void {
    this.closed(socket, GOODBYES[0]);
    if (socket.readyState !== WebSocket.OPEN) return;
    this.refuse(socket, failure);
    socket.serializeAttachment(null);
    socket.close(POLICY_CLOSE, failure.code);
  }

  /** Until when each connected seat counts as there. A phone that loses its network closes nothing, but stops pinging. */
  presence(): Map<number, number> {
    const until = new Map<number, number>();
    for (const [socket, seat] of this.#seatOf) {
      const pingedAt =
        this.#ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? Number.POSITIVE_INFINITY;
      const last = Math.max(pingedAt, this.#heard.get(socket)?.at ?? 0);
      until.set(seat, Math.max(until.get(seat) ?? 0, last + GRACE_MS.silent));
    }
    return until;
  }

  /** Until when the last of these members is worth waiting for. */
  awaitedUntil(seats: number[], presence: Map<number, number>): number {
    const untilOf = (seat: number): number =>
      Math.max(presence.get(seat) ?? 0, this.#expectedUntil.get(seat) ?? 0, this.returningUntil);
    return Math.max(0, ...seats.map(untilOf));
  }

  vote(seat: number, vote: Vote): void {
    this.#votes.set(seat, vote);
    for (const socket of this.socketsOf(seat))
      socket.serializeAttachment({ seat, vote } satisfies Attachment);
  }

  voteOf(seat: number, ballot: string): string | undefined {
    const vote = this.#votes.get(seat);
    return vote?.ballot === ballot ? vote.letter : undefined;
  }
}
