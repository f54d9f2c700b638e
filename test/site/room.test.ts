import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { readRoomCode } from "../../site/features/room/code.ts";
import { parseIdentities } from "../../site/features/room/identities.ts";
import { RoomPlay } from "../../site/features/room/play.ts";
import { RoomSession } from "../../site/features/room/session.ts";
import { tieBreakOf, waitingFor } from "../../site/features/room/wording.ts";
import { announcements } from "../../site/lib/announcements.ts";
import { ballotsOf, finishers, raceNote, voteNote } from "../../site/pages/projector/counts.ts";

test.each([
  "CDF346",
  " cdf 346\n",
  "cdf-346",
  "ＣＤＦ３４６",
  "Join us: https://example.org/r/cdf346?locale=es",
])("%j is a code", (text) => {
  expect(readRoomCode(text)).toEqual({ code: "CDF346" });
});

test.each([
  ["cdf34o", "“O”"],
  ["cdf34🐦", "“🐦”"],
  ["cdf34", "6 characters"],
  ["", "6 characters"],
])("%j is no code", (text, fault) => {
  expect(readRoomCode(text).fault).toContain(fault);
});

test("the stored identities open whole, and are forgotten after three days", () => {
  const stored = JSON.parse(readFileSync("test/fixtures/browser/rooms-1.json", "utf8"));
  const [later, earlier] = stored.seats;
  expect(parseIdentities(stored, later.at)).toEqual(stored);
  expect(parseIdentities(stored, earlier.at + 3 * 86_400_000 + 1).seats).toEqual([later]);
  expect(parseIdentities({ seats: [null, 7, { code: "CDF346" }] }).seats).toEqual([]);
});

function connected(style) {
  const [sent, told] = [[], []];
  let room;
  const connect = (options) => {
    room = options;
    function send(command) {
      sent.push(command);
      const others = session.pending.filter(({ type }) => type !== "vote");
      room.onPending([...others, { id: `${sent.length}`, serial: 1, ...command }]);
    }
    return { send };
  };
  const tell = (what) => told.push(what.code ?? what);
  let play;
  const session = new RoomSession(connect, { changed: () => play?.update(), refused: tell, closed: tell });
  const board = {
    status: "playing",
    pattern: "___",
    length: 3,
    turns: 0,
    guessed: [],
    wrong: [],
    wrongWords: [],
    livesLeft: 5,
    mode: "normal",
    lang: "en",
  };
  const hear = (game, vote, score = 0, more = {}) =>
    room.onState({
      phase: "playing",
      style,
      round: 1,
      serial: 1,
      you: { vote, score },
      game: { ...board, alphabet: [..."abc"], ...game },
      ...more,
    });
  hear();
  play = RoomPlay.of(session);
  return { session, play, room, hear, sent, told };
}

test("a vote is sent once, and shows as on its way until the room has it or its turn is gone", () => {
  const { session, hear, sent } = connected("vote");
  const prompt = () => waitingFor(session.state, session.unanswered[0], session.gained);
  session.pick("a");
  session.pick("a");
  expect(prompt()).toBe("Sending your vote for A…");
  hear({}, "a");
  session.pick("a");
  expect(prompt()).toBe("You voted for A. Waiting for the others.");
  session.pick("b");
  hear({ turns: 1, guessed: ["a"], wrong: ["a"] });
  expect(prompt()).toBe("Vote for a letter.");
  expect(sent).toEqual([..."ab"].map((letter) => ({ type: "vote", turn: 0, letter })));
});

test("the second half of a double press does not reach the next turn", () => {
  const { session, hear, sent } = connected("vote");
  session.pick("a");
  session.send({ type: "close-vote", turn: 0 });
  session.send({ type: "close-vote", turn: 1 });
  session.pick("b");
  hear({ turns: 1, guessed: ["c"], wrong: ["c"] });
  session.pick("b");
  expect([..."ab"].map((letter) => session.hasJustPicked(letter))).toEqual([false, true]);
  session.send({ type: "remove", name: "Ana" });
  session.send({ type: "remove", name: "Ana" });
  expect(sent.map(({ type }) => type)).toEqual(["vote", "close-vote", "vote", "remove"]);
  expect(session.unanswered).toEqual([]);
});

test("a voter is told of the points of one turn, until the next", () => {
  const { session, hear } = connected("vote");
  const first = { turns: 1, guessed: ["a"], pattern: "a__" };
  hear(first, undefined, 10);
  hear(first, undefined, 10);
  expect(waitingFor(session.state, undefined, session.gained)).toBe("10 points for your letter! Vote again.");
  hear({ ...first, turns: 2, guessed: ["a", "b"], wrong: ["b"] }, undefined, 10);
  expect(session.gained).toBe(0);
});

test("the projector names the last voters, but not a crowd or someone who left", () => {
  const note = (...waiting) => {
    const present = ["Ana", ...waiting].map((name) => ({ name, connected: true, voted: name === "Ana" }));
    return voteNote({ seconds: null, members: [...present, { name: "Gone" }] }).replace(/\p{Cf}/gu, "");
  };
  expect(note("Ben", "Cy")).toBe("Waiting for Ben and Cy.");
  expect(note("Ben", "Cy", "Di", "Ed")).toBe("");
});

test("a phone that wakes to another game in a round of the same number draws it afresh", () => {
  const { session, hear } = connected("race");
  const { scene } = session;
  hear({ turns: 1, guessed: ["a"], pattern: "a__" });
  expect(session.scene).toBe(scene);
  hear({ turns: 1, guessed: ["a"], pattern: "a__" }, undefined, 0, { serial: 2 });
  expect(session.scene).toBe(scene + 1);
});

test("a command that came too late is not worth telling", () => {
  const { room, told } = connected("race");
  room.onError({ code: "too_late" });
  room.onError({ code: "invalid_letter" });
  room.onStatus("closed");
  room.onError({ code: "removed" });
  expect(told).toEqual(["invalid_letter", "removed"]);
});

test("an owner is told of a command that is held up, and then if it came too late", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { session, room, hear, sent, told } = connected("vote");
  hear({}, undefined, 0, { you: undefined });
  session.send({ type: "set", style: "race" });
  expect(session.withChoices(session.state)).toMatchObject({ style: "race", seconds: 180 });
  for (let presses = 0; presses < 3; presses++) session.send({ type: "next" });
  expect([sent.length, session.isHeldUp]).toEqual([2, false]);
  vi.advanceTimersByTime(2000);
  expect(session.isHeldUp).toBe(true);
  room.onPending([]);
  room.onError({ code: "too_late", id: "2" });
  expect([session.isHeldUp, told]).toEqual([false, ["too_late"]]);
});

test("the projector says whom a race is waiting for", () => {
  const state = (...members) => ({ members: [{ connected: true, progress: { status: "won" } }, ...members] });
  const note = (...members) => raceNote(state(...members)).replace(/\p{Cf}/gu, "");
  const [here, away] = [
    { name: "Ben", connected: true },
    { name: "Cy", awaited: true },
  ];
  expect(note(here, away)).toBe("Waiting for Ben and Cy.");
  expect(note(away, { name: "Gone" })).toBe("Waiting for Cy to come back.");
  expect(note(...Array(30).fill(away))).toBe("Waiting for 30 players to come back.");
  expect(finishers(state(here, away))).toEqual([1, 3]);
});

test("a tie's break is worded", () => {
  expect([{}, { misses: 0 }, { misses: 1, seconds: 12.5 }].map(tieBreakOf)).toEqual([
    "",
    "0 misses",
    "1 miss · 12.5 s",
  ]);
});

test("the bars lead with the most votes, and a member who left is waited for by nobody", () => {
  expect(ballotsOf({ votes: { z: 1, e: 4, a: 1 } }, 2)).toEqual([
    { letter: "e", count: 4, share: 1 },
    { letter: "a", count: 1, share: 0.25 },
  ]);
  const member = (connected, status) => ({ connected, progress: { status } });
  const members = [member(true, "playing"), member(false, "playing"), member(false, "won")];
  expect(finishers({ members })).toEqual([1, 2]);
});

/** What is announced from now on. */
function listen() {
  const earlier = announcements.length;
  return () => announcements.slice(earlier);
}

test.each([
  ["has yet to vote hears once", undefined, ["5 seconds left."]],
  ["has voted does not hear", "a", []],
])("a member who %s that time is short", (_, vote, warnings) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { session, hear } = connected("vote");
  hear({}, vote, 0, { msLeft: 7400 });
  const heard = listen();
  expect(session.secondsLeft).toBe(8);
  vi.advanceTimersByTime(9000);
  expect([session.secondsLeft, vi.getTimerCount()]).toEqual([0, 0]);
  expect(heard()).toEqual(warnings);
});

test("a turn is told once, with its tie, and a double tap does not talk over it", () => {
  const { play, hear } = connected("vote");
  const turn = [
    { turns: 1, guessed: ["a"], wrong: ["a"] },
    undefined,
    0,
    { played: { guess: "a", tied: ["a", "b"] } },
  ];
  play.type("A");
  const heard = listen();
  hear(...turn);
  hear(...turn);
  play.type("a");
  expect(play.remark.text).toMatch(/^A and B tied\. The draw went to A\. No A\./);
  expect(heard()).toEqual([expect.stringContaining(play.remark.text), "Vote for a letter."]);
});

test("a spent quota keeps the vote on its way, and is the reason for the stop until a retry", () => {
  const { session, room, told } = connected("vote");
  session.pick("a");
  room.onStatus("stopped");
  room.onError({ code: "quota_spent" });
  expect([session.stoppedBy.code, session.unanswered, told]).toEqual(["quota_spent", ["a"], []]);
  room.onStatus("connecting");
  expect(session.stoppedBy).toBeUndefined();
});
