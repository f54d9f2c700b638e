import { expect, test } from "vitest";
import { capturedOutput } from "../../support/output.ts";
import { probeOf, withProbe } from "../../support/probe.ts";
import { everyone, inPhase, join, seat, startRoom } from "../../support/room.ts";
import { useServer } from "../../support/server.ts";

const server = useServer({ adjust: (options) => capturedOutput().adjust(withProbe(options)) });
const LESSON = {
  entries: [
    { word: "cat", clue: "purrs" },
    { word: "dog", clue: "barks" },
  ],
};
const wordFor = ({ state }) => LESSON.entries.find(({ clue }) => clue === state.game.clue).word;

async function guess(member, letters) {
  for (const letter of letters) await member.ask("guess", { letter });
  return member.state.game;
}

async function resultsOf({ challenge }) {
  const { players } = await server.api.results(challenge.id, challenge.deleteToken);
  return players.map(({ name, games }) => [
    name,
    ...games.map(({ status, misses }) => `${status} ${misses}`),
  ]);
}

test("each racer has their own host, the projector sees no letter, and fewer misses beat speed", async () => {
  const play = { words: ["bat", "cat", "hat"], mode: "evil", xray: true };
  const room = await startRoom(server, { style: "race", play }, ["Fast", "Careful", "Slow"]);
  const {
    owner,
    members: [fast, careful, slow],
  } = room;
  expect(careful.state.game).toEqual(fast.state.game);
  expect(await guess(fast, "zatbch")).toMatchObject({ status: "won", answer: "hat", misses: 3 });
  await guess(careful, "ath");
  const { members } = await owner.until(({ members }) => members[1].progress.misses === 1);
  expect(members.map(({ progress }) => progress)).toEqual([
    { status: "won", found: 3, blanks: 3, misses: 3, livesLeft: 3 },
    { status: "playing", found: 2, blanks: 3, misses: 1, livesLeft: 5 },
    { status: "playing", found: 0, blanks: 3, misses: 0, livesLeft: 6 },
  ]);
  expect(owner.texts.join()).not.toMatch(/pattern|guessed|"[a-z]"|[bch]at/);
  expect(slow.texts.join()).not.toMatch(/_at|[bch]at|"guessed":\["/);

  await guess(careful, "cb");
  await guess(slow, "athcb");
  const [shown, seen] = await everyone(room, inPhase("between"));
  expect(shown.endings).toEqual([
    { answer: "bat", names: ["Careful", "Slow"] },
    { answer: "hat", names: ["Fast"] },
  ]);
  expect(seen.answers).toEqual({ count: 2, commonest: ["bat", "hat"] });
  expect(seen.race).toEqual(shown.race);
  expect(seen.race.openingWords).toBe(1);
  expect(seen.race.switched).toBeGreaterThan(0);
  expect(seen.leaders).toEqual([
    { name: "Careful", score: 90, rank: 1 },
    { name: "Slow", score: 90, rank: 2 },
    { name: "Fast", score: 85, rank: 3 },
  ]);
  const secrets = [room.challenge.id, ...[owner, ...room.members].map(({ token }) => token), "igest", "seed"];
  const heard = [owner, ...room.members].flatMap(({ texts }) => texts).join();
  expect(secrets.filter((secret) => heard.includes(secret))).toEqual([]);
});

test("time runs out on an unfinished game, and a racer comes back to their own board", async () => {
  const room = await startRoom(server, { style: "race", play: LESSON }, ["Ann", "Bo"]);
  const [ann] = room.members;
  const game = await guess(ann, `z${wordFor(ann)[0]}`);
  ann.socket.terminate();
  const back = await seat(server, room.code, ann.token);
  expect(back.state.game).toEqual(game);
  expect((await join(server, room.code, "Late")).state.game.turns).toBe(0);
  room.owner.send("next");
  expect((await back.until(inPhase("between"))).game).toMatchObject({ status: "lost", misses: 1 });
  expect(back.state.you.score).toBe(6);
  room.owner.send("set", { seconds: 1 });
  room.owner.send("next");
  expect((await back.until(({ round, phase }) => round === 2 && phase === "between")).game.status).toBe(
    "lost",
  );
  expect(await back.refusalOf("guess", { letter: "a" })).toBe("too_late");
});

test("a race adds to a lesson's results only when its owner opened the room", async () => {
  const rooms = await Promise.all(
    [true, false].map(async (isOwned) => {
      const room = await startRoom(server, { style: "race", play: LESSON, isOwned }, ["Ann", "Bo", "Idle"]);
      const [ann, bo] = room.members;
      await ann.ask("guess", { word: wordFor(ann) });
      await guess(bo, "z");
      room.owner.send("next");
      room.owner.send("next");
      await everyone(room, ({ round }) => round === 2);
      await guess(ann, `z${wordFor(ann)}`);
      await guess(bo, "z");
      room.owner.send("end");
      await room.owner.until(inPhase("over"));
      // The room has reported by the time that it answers again.
      await room.owner.ask("lock");
      return room;
    }),
  );
  expect(await resultsOf(rooms[0])).toEqual([
    ["Ann", "won 0", "won 1"],
    ["Bo", "lost 1"],
  ]);
  expect(await resultsOf(rooms[1])).toEqual([]);
  const body = { challenge: rooms[0].challenge.id };
  expect((await server.call("POST", "/rooms", body, { Authorization: "Bearer x" })).body.code).toBe(
    "wrong_token",
  );
});

const RHYMES = ["bat", "cat", "hat", "mat", "sing", "king", "ring", "a cat", "a hat", "mango"];

test.each([
  ["no clues", { entries: RHYMES.map((word) => ({ word })) }],
  ["a secret host", { words: RHYMES, mode: "evil", conceal: true, seed: 4 }],
  ["shared clues", { entries: RHYMES.map((word) => ({ word, clue: word < "i" ? "early" : "late" })) }],
  ["clues on request", { entries: RHYMES.map((word) => ({ word, clue: `${word}?` })), clues: "on-request" }],
])("racers who end on different words each get every word once, with %s", async (_, lesson) => {
  const play = { mode: "hurtful", ...lesson, lives: null };
  const room = await startRoom(server, { style: "race", play, isOwned: true }, ["Ann", "Bo", "Cy"]);
  const orders = ["bchmskr", "rksmhcb", "hkbmrsc"].map((firsts) => `${firsts}atingo`);
  let parted = 0;
  for (let round = 1; round <= RHYMES.length; round++) {
    const [, ...states] = await everyone(room, (state) => state.round === round);
    const boards = states.map(({ game: { pattern, clue, mode } }) => ({ pattern, clue, mode }));
    expect(boards).toEqual(boards.map(() => boards[0]));
    for (const [at, member] of room.members.entries()) {
      for (const letter of orders[at])
        if (member.state.game.status === "playing") await guess(member, letter);
    }
    const [{ endings, race }] = await everyone(room, inPhase("between"));
    if (round === RHYMES.length) expect(race).toEqual({ openingWords: endings.length, switched: 0 });
    parted += +(endings.length > 1);
    room.owner.send("next");
  }
  await room.owner.until(inPhase("over"));
  await room.owner.ask("lock");
  expect(parted).toBeGreaterThan(1);
  const { players } = await server.api.results(room.challenge.id, room.challenge.deleteToken);
  expect(players.map(({ live }) => live)).toEqual([true, true, true]);
  expect(players.map(({ games }) => games.map(({ answer }) => answer).sort())).toEqual(
    orders.map(() => RHYMES.toSorted()),
  );
});

test("a racer's own words outlast a vote and a sleep, and a new start gives everyone all the words again", async () => {
  const play = { words: ["bat", "cat", "hat", "mat"], mode: "helpful" };
  const room = await startRoom(server, { style: "race", play }, ["Ann", "Bo", "Cy"]);
  const { owner } = room;
  const finish = (member, word) => member.ask("guess", { word });
  for (const [at, word] of ["bat", "bat", "cat"].entries()) await finish(room.members[at], word);
  await owner.until(inPhase("between"));
  owner.send("set", { style: "vote", seconds: null });
  owner.send("next");
  owner.send("guess", { word: "hat" });
  owner.send("set", { style: "race", seconds: null });
  owner.send("next");
  await everyone(room, ({ round }) => round === 3);
  await probeOf(server).evict("ROOMS", room.code);
  const [shown, ann, cy] = await Promise.all(
    [owner, room.members[0], room.members[2]].map(({ token }) => seat(server, room.code, token)),
  );
  const hits = async (member, words) => {
    const found = [];
    for (const word of words) found.push((await finish(member, word)).game.status === "won");
    return found;
  };
  expect(await hits(ann, ["bat", "hat", "cat"])).toEqual([false, false, true]);
  expect(await hits(cy, ["cat", "hat", "bat"])).toEqual([false, false, true]);
  shown.send("end");
  shown.send("start");
  await cy.until(({ round }) => round === 1);
  expect(await hits(cy, ["cat"])).toEqual([true]);
});

test.each(["before", "after"])("a report that fails %s it is stored is counted once", async (when) => {
  const room = await startRoom(server, { style: "race", play: LESSON, isOwned: true }, ["Ann"]);
  await probeOf(server).setFaults([{ when }]);
  await room.members[0].ask("guess", { word: wordFor(room.members[0]) });
  const unreported = async () =>
    JSON.parse((await probeOf(server).read("ROOMS", room.code)).rows.record).unreported;
  await expect.poll(unreported, { timeout: 45_000 }).toEqual([]);
  expect(await resultsOf(room)).toEqual([["Ann", "won 0"]]);
});

test("a race that is left open gives its finished games to the lesson before the room is erased", async () => {
  const room = await startRoom(server, { style: "race", play: LESSON, isOwned: true }, ["Ann", "Bo"]);
  await guess(room.members[1], "z");
  await room.members[0].ask("guess", { word: wordFor(room.members[0]) });
  const probe = probeOf(server);
  const stored = Object.entries((await probe.read("ROOMS", room.code)).rows);
  const rows = stored.map(([key, json]) => [key, JSON.stringify({ ...JSON.parse(json), usedAt: 0 })]);
  await probe.write("ROOMS", "CCCCCC", { rows: Object.fromEntries(rows) });
  await probe.evict("ROOMS", "CCCCCC");
  await probe.write("ROOMS", "CCCCCC", { alarm: Date.now() });
  await expect.poll(() => resultsOf(room), { timeout: 45_000 }).toEqual([["Ann", "won 0"]]);
});

test("a challenge that is deleted under a room is named, and the room keeps its scores", async () => {
  const { owner, members, challenge } = await startRoom(server, { style: "race", play: LESSON }, ["Ann"]);
  await members[0].ask("guess", { word: wordFor(members[0]) });
  await server.api.deleteChallenge(challenge.id, challenge.deleteToken);
  expect(await owner.refusalOf("next")).toBe("challenge_not_found");
  expect(await owner.ask("end")).toMatchObject({ phase: "over", members: [{ score: 100 }] });
});
