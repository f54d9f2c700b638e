/** A room's sockets: whose each is, who is still there, and the votes, which live in attachments and cost no row. */
import { type Failure, fail } from "../../engine/result.ts";
import { ROOM_PING } from "../../protocol/limits.ts";
import type { RoomErrorCode } from "../../protocol/schemas/room-messages.ts";

/** The id of the room's owner. A member's id is their stored `number`. */
export const OWNER = 0;

const SOCKETS_PER_MEMBER = 4;
const MOST_ANONYMOUS = 400;
/** How long someone is waited for: after a break such as a reload, after a restart, and after their last ping. */
const GRACE_MS = { away: 4000, restart: 8000, silent: 2.5 * ROOM_PING.everyMs };
const MESSAGES = { burst: 100, perSecond: 20 };
/** The close codes of a client that has chosen to leave. */
const NORMAL_CLOSES = [1000, 1005];
const POLICY_CLOSE = 1008;

interface Vote {
  /** Names the round and the turn. */
  ballot: string;
  letter: string;
}

/** It outlasts hibernation. A deploy closes every socket, so it needs no version. */
interface Attachment {
  memberId: number;
  vote?: Vote;
}

export class Connections {
  /** After a restart, the time until which members may still be reconnecting, and so no vote or race closes. */
  readonly returningUntil: number;
  readonly #ctx: DurableObjectState;
  readonly #memberIds = new Map<WebSocket, number>();
  readonly #anonymous = new Set<WebSocket>();
  readonly #votes = new Map<number, Vote>();
  readonly #expectedUntil = new Map<number, number>();
  readonly #messageRates = new WeakMap<WebSocket, { at: number; allowance: number }>();

  constructor(ctx: DurableObjectState, isPlaying: boolean) {
    this.#ctx = ctx;
    const sockets = ctx.getWebSockets();
    this.returningUntil = isPlaying && sockets.length === 0 ? Date.now() + GRACE_MS.restart : 0;
    for (const socket of sockets) {
      const attachment: Attachment | null = socket.deserializeAttachment();
      if (attachment) this.#memberIds.set(socket, attachment.memberId);
      else this.#anonymous.add(socket);
      if (attachment?.vote) this.#votes.set(attachment.memberId, attachment.vote);
    }
  }

  /** Each socket that has said hello, with its member's id. */
  get identified(): ReadonlyMap<WebSocket, number> {
    return this.#memberIds;
  }

  socketsOf(memberId: number): WebSocket[] {
    return [...this.#memberIds.keys()].filter((socket) => this.#memberIds.get(socket) === memberId);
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
    this.#anonymous.add(socket);
    const [oldest] = this.#anonymous;
    if (this.#anonymous.size > MOST_ANONYMOUS) this.expel(oldest, fail("hello_required", "No hello came."));
  }

  identify(socket: WebSocket, memberId: number): void {
    if (!this.#anonymous.delete(socket)) return;
    this.#memberIds.set(socket, memberId);
    socket.serializeAttachment({ memberId, vote: this.#votes.get(memberId) } satisfies Attachment);
    const own = this.socketsOf(memberId);
    if (own.length > SOCKETS_PER_MEMBER)
      this.expel(own[0], fail("replaced", "This token has been opened in too many other places."));
  }

  /** Makes the room wait a moment for a member who has no socket yet. */
  expect(memberId: number): void {
    this.#expectedUntil.set(memberId, Date.now() + GRACE_MS.away);
  }

  closed(socket: WebSocket, code: number): void {
    const memberId = this.#memberIds.get(socket);
    this.#memberIds.delete(socket);
    this.#anonymous.delete(socket);
    if (memberId === undefined) return;
    if (NORMAL_CLOSES.includes(code)) this.#expectedUntil.delete(memberId);
    else this.expect(memberId);
  }

  /** Whether a socket is open and within its allowance of messages. One that floods is closed. */
  admits(socket: WebSocket): boolean {
    if (!this.#memberIds.has(socket) && !this.#anonymous.has(socket)) return false;
    const now = Date.now();
    const { at, allowance } = this.#messageRates.get(socket) ?? { at: now, allowance: MESSAGES.burst };
    const left = Math.min(MESSAGES.burst, allowance + ((now - at) * MESSAGES.perSecond) / 1000) - 1;
    this.#messageRates.set(socket, { at: now, allowance: left });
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
    this.closed(socket, NORMAL_CLOSES[0]);
    if (socket.readyState !== WebSocket.OPEN) return;
    this.refuse(socket, failure);
    socket.serializeAttachment(null);
    socket.close(POLICY_CLOSE, failure.code);
  }

  /** Until when each connected member counts as there. A phone that loses its network closes nothing, but stops pinging. */
  presence(): Map<number, number> {
    const until = new Map<number, number>();
    for (const [socket, memberId] of this.#memberIds) {
      const pingedAt =
        this.#ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? Number.POSITIVE_INFINITY;
      const last = Math.max(pingedAt, this.#messageRates.get(socket)?.at ?? 0);
      until.set(memberId, Math.max(until.get(memberId) ?? 0, last + GRACE_MS.silent));
    }
    return until;
  }

  /** Until when the last of these members is worth waiting for. */
  awaitedUntil(memberIds: number[], presence: Map<number, number>): number {
    const untilOf = (memberId: number): number =>
      Math.max(presence.get(memberId) ?? 0, this.#expectedUntil.get(memberId) ?? 0, this.returningUntil);
    return Math.max(0, ...memberIds.map(untilOf));
  }

  vote(memberId: number, vote: Vote): void {
    this.#votes.set(memberId, vote);
    for (const socket of this.socketsOf(memberId))
      socket.serializeAttachment({ memberId, vote } satisfies Attachment);
  }

  voteOf(memberId: number, ballot: string): string | undefined {
    const vote = this.#votes.get(memberId);
    return vote?.ballot === ballot ? vote.letter : undefined;
  }
}
