import type { Client } from "./client.ts";
import { ROOM_PING } from "./limits.ts";
import type { RoomCommand, RoomError, RoomMessage, RoomState } from "./schemas/room-messages.ts";
import { ApiError } from "./send.ts";

/** `stopped`: it has given up, until `retry`. `closed`: for good, by `close` or after an error that says why. */
export type RoomStatus = "connecting" | "open" | "stopped" | "closed";

/** What the browser's WebSocket and the `ws` package's have in common. */
interface Socket {
  send(text: string): void;
  close(code?: number): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
}

export interface RoomOptions {
  onState(state: RoomState): void;
  onError?(error: RoomError): void;
  onStatus?(status: RoomStatus): void;
  /** Node 20 has none of its own: pass the `ws` package's. */
  WebSocket?: new (
    url: string,
  ) => Socket;
}

export interface RoomConnection {
  /** Votes and guesses are sent again after a break, until the room has them. Other commands need an open socket. */
  send(command: RoomCommand): void;
  /** Tries at once if the connection is down, and tests it if not: for when the network or the screen comes back. */
  retry(): void;
  close(): void;
}

type Move = Extract<RoomCommand, { type: "vote" | "guess" }>;

const FINAL_ERRORS: string[] = ["removed", "replaced", "room_not_found", "wrong_token"];
const WAIT_MS = { first: 250, longest: 4000 };
/** This many tries take about three minutes. */
const MOST_TRIES = 45;
/** A browser is not told why a socket was refused, so after this many tries the room is looked up. */
const TRIES_BEFORE_LOOKUP = 3;
const ANSWER_MS = 5000;
/** After any code but `goodbye`, the room waits a moment for the member to reconnect. */
const CLOSE_CODES = { goodbye: 1000, comingBack: 4000 };

/** Plays in a room as the member or owner whose token this is, and comes back by itself after a break. */
export function connectToRoom(
  client: Pick<Client, "room" | "roomSocketUrl">,
  code: string,
  token: string,
  { onState, onError, onStatus, WebSocket = Reflect.get(globalThis, "WebSocket") }: RoomOptions,
): RoomConnection {
  if (!WebSocket)
    throw new TypeError('This runtime has no WebSocket. Pass the "ws" package\'s as `WebSocket`.');
  const Socket = WebSocket;
  let socket: Socket | undefined;
  let status: RoomStatus = "connecting";
  let state: RoomState | undefined;
  let tries = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** The vote and the guesses of the turn on show. They are idempotent, so each new socket sends them all. */
  let moves: Move[] = [];

  function after(ms: number, act: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(act, ms);
  }

  function drop(next: RoomStatus): void {
    clearTimeout(timer);
    const old = socket;
    socket = undefined;
    old?.close(next === "closed" ? CLOSE_CODES.goodbye : CLOSE_CODES.comingBack);
    setStatus(next);
  }

  function setStatus(next: RoomStatus): void {
    if (status === next) return;
    status = next;
    onStatus?.(next);
  }

  function refused(error: RoomError): void {
    if (FINAL_ERRORS.includes(error.code)) drop("closed");
    // The moves stay pending, for the `retry` that follows the quota's return.
    else if (error.code === "quota_spent") drop("stopped");
    // Messages are answered in order, so it is the oldest move that was refused. A late one is gone already.
    else if (error.code !== "too_late") moves.shift();
    onError?.(error);
  }

  function broke(): void {
    if (++tries > MOST_TRIES) return void drop("stopped");
    drop("connecting");
    if (status !== "connecting") return;
    after(Math.min(WAIT_MS.first * 2 ** (tries - 1), WAIT_MS.longest) * (0.5 + Math.random()), connect);
    if (tries !== TRIES_BEFORE_LOOKUP) return;
    client.room(code).catch((error: unknown) => {
      if (!(error instanceof ApiError) || status === "closed") return;
      const { code, detail, values } = error.problem;
      if (code === "room_not_found" || code === "quota_spent")
        refused({ type: "error", code, detail, values });
    });
  }

  function ping(): void {
    socket?.send(ROOM_PING.ask);
    after(ANSWER_MS, broke);
  }

  function isOpenStill(move: Move, { round, phase, game }: RoomState): boolean {
    if (move.round !== round || phase !== "playing" || game?.status !== "playing") return false;
    if (move.type === "vote") return move.turn === game.turns;
    return ![...game.guessed, ...game.wrongWords].includes(move.letter ?? move.word ?? "");
  }

  function receive(text: string): void {
    if (text === ROOM_PING.answer) return void after(ROOM_PING.everyMs, ping);
    const message: RoomMessage = JSON.parse(text);
    if (message.type === "error") refused(message);
    if (message.type !== "state") return;
    state = message;
    tries = 0;
    moves = moves.filter((move) => isOpenStill(move, message));
    if (status !== "open") {
      for (const move of moves) socket?.send(JSON.stringify(move));
      ping();
    }
    setStatus("open");
    onState(message);
  }

  function connect(): void {
    const own = new Socket(client.roomSocketUrl(code));
    socket = own;
    after(2 * ANSWER_MS, broke);
    own.addEventListener("open", () => own === socket && own.send(JSON.stringify({ type: "hello", token })));
    own.addEventListener("message", ({ data }) => own === socket && receive(String(data)));
    for (const type of ["close", "error"] as const)
      own.addEventListener(type, () => own === socket && broke());
  }

  connect();
  return {
    send(given) {
      const isTimed = ["vote", "guess", "clue", "close-vote", "next"].includes(given.type);
      const seen =
        given.type === "next" ? { round: state?.round, phase: state?.phase } : { round: state?.round };
      const command = (isTimed ? { ...seen, ...given } : given) as RoomCommand;
      if (command.type === "vote") moves = [command];
      if (command.type === "guess") moves.push(command);
      if (status === "open") socket?.send(JSON.stringify(command));
    },
    retry() {
      if (status === "open") return void ping();
      if (status === "closed") return;
      tries = 0;
      drop("connecting");
      connect();
    },
    close: () => drop("closed"),
  };
}
