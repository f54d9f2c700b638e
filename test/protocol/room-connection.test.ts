import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { quotaSpent } from "../../protocol/day-limits.ts";
import { asProblem } from "../../protocol/problems.ts";
import { connectToRoom } from "../../protocol/room-connection.ts";
import { ApiError } from "../../protocol/send.ts";

const CLIENT = { roomSocketUrl: () => "", room: () => Promise.reject(new TypeError("offline")) };
const PLAYING = {
  type: "state",
  phase: "playing",
  round: 1,
  game: { status: "playing", turns: 0, guessed: [], wrongWords: [] },
};

let sockets = [];
class FakeSocket extends EventTarget {
  sent = [];
  constructor() {
    super();
    sockets.push(this);
  }
  send = (text) => this.sent.push(text.startsWith("{") ? JSON.parse(text) : text);
  close = () => {};
  say = (message) =>
    this.dispatchEvent(
      new MessageEvent("message", { data: message === "pong" ? message : JSON.stringify(message) }),
    );
}

function connect() {
  const statuses = [];
  const room = connectToRoom(CLIENT, "", "", {
    WebSocket: FakeSocket,
    onState() {},
    onStatus: (status) => statuses.push(status),
  });
  return { room, statuses };
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test("it stops trying in the end, and tries at once when told to", async () => {
  const { room, statuses } = connect();
  await vi.advanceTimersByTimeAsync(24 * 3600_000);
  expect(statuses).toEqual(["stopped"]);
  expect(sockets.length).toBeLessThan(50);
  room.retry();
  sockets.at(-1).say(PLAYING);
  expect(statuses).toEqual(["stopped", "connecting", "open"]);
});

test("a socket that falls silent is replaced, and gets the guesses that were neither answered nor refused", async () => {
  const { room } = connect();
  sockets[0].say(PLAYING);
  sockets[0].say("pong");
  for (const guess of [{ letter: "a" }, { word: "no" }, { letter: "b" }])
    room.send({ type: "guess", ...guess });
  const answered = { ...PLAYING, game: { ...PLAYING.game, turns: 1, guessed: ["a"] } };
  sockets[0].say(answered);
  sockets[0].say({ type: "error", code: "word_does_not_fit" });
  await vi.advanceTimersByTimeAsync(16_000);
  sockets[1].say(answered);
  expect(sockets[1].sent).toEqual([{ type: "guess", letter: "b", round: 1 }, "ping"]);
});

test("a vote is not cast again in a later turn", async () => {
  const { room } = connect();
  sockets[0].say(PLAYING);
  room.send({ type: "vote", turn: 0, letter: "a" });
  sockets[0].dispatchEvent(new Event("close"));
  await vi.advanceTimersByTimeAsync(1000);
  sockets[1].say({ ...PLAYING, game: { ...PLAYING.game, turns: 1 } });
  expect(sockets[1].sent).toEqual(["ping"]);
});

test("a spent quota stops it, and its guesses wait for the retry", async () => {
  const { room, statuses } = connect();
  sockets[0].say(PLAYING);
  room.send({ type: "guess", letter: "a" });
  sockets[0].say({ type: "error", code: "quota_spent" });
  await vi.advanceTimersByTimeAsync(3600_000);
  expect([statuses, sockets.length]).toEqual([["open", "stopped"], 1]);
  room.retry();
  sockets[1].say(PLAYING);
  expect(sockets[1].sent).toEqual([{ type: "guess", letter: "a", round: 1 }, "ping"]);
});

test("when a spent quota keeps its socket from opening, it finds that out and stops", async () => {
  const spent = quotaSpent();
  const errors = [];
  const client = { ...CLIENT, room: () => Promise.reject(new ApiError(asProblem(spent))) };
  connectToRoom(client, "", "", {
    WebSocket: FakeSocket,
    onState() {},
    onError: (error) => errors.push(error),
  });
  await vi.advanceTimersByTimeAsync(3600_000);
  expect(sockets).toHaveLength(3);
  expect(errors).toEqual([
    { type: "error", code: "quota_spent", detail: spent.detail, values: spent.values },
  ]);
});
