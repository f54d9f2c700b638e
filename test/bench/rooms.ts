/** A live room on the real runtime: how fast a turn reaches everyone, what it sends, and who is waited for. */
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MAX_MEMBERS, ROOM_PING } from "../../protocol/limits.ts";
import { atTurn, everyone, inPhase, openSocket, startRoom } from "../support/room.ts";
import { startServer } from "../support/server.ts";
import { withBareWorker } from "./bare-worker.ts";
import { median, report } from "./report.ts";

const TURNS = 41;
const LETTERS = "esiarntolcdupmghbyfvkwzxqj";
/** Over how long a class's votes come in. */
const VOTING_MS = 5000;

const BARE_ROOM = `
import { DurableObject } from "cloudflare:workers";
export class Bare extends DurableObject {
  fetch() {
    const [client, server] = Object.values(new WebSocketPair());
    this.ctx.acceptWebSocket(server);
    return new Response(null, { status: 101, webSocket: client });
  }
  webSocketMessage(owner, message) {
    if (message !== "go") {
      this.texts = JSON.parse(message);
      return owner.send("ready");
    }
    this.ctx.storage.kv.put("row", this.texts.member);
    for (const socket of this.ctx.getWebSockets()) if (socket !== owner) socket.send(this.texts.member);
    owner.send(this.texts.owner);
  }
}
export default { fetch: (request, env) => env.ROOMS.getByName("bare").fetch(request) };
`;

const namesOf = (count) => Array.from({ length: count }, (_, nth) => `Pupil ${nth}`);

/** From the owner's message until every socket has had one. */
async function timeTurn({ owner, members }, text) {
  const heard = Promise.all([owner, ...members].map(({ socket }) => once(socket, "message")));
  const began = performance.now();
  owner.socket.send(text);
  await heard;
  return performance.now() - began;
}

async function closingAVote(server, bareServer) {
  const room = await startRoom(server, { seconds: 600 }, namesOf(MAX_MEMBERS));
  const [owner, ...members] = await Promise.all(
    namesOf(MAX_MEMBERS + 1).map(() => openSocket(bareServer, "bare")),
  );
  const times = { room: [], bare: [] };
  while (times.room.length < TURNS) {
    const { game, round } = room.owner.state;
    const letter = [...LETTERS].find((each) => !game.guessed.includes(each));
    // All but one, whose vote would close it.
    for (const member of room.members.slice(1)) member.send("vote", { turn: game.turns, letter });
    await room.owner.until(({ votes }) => votes[letter] === MAX_MEMBERS - 1);
    await sleep(50);
    times.room.push(await timeTurn(room, JSON.stringify({ type: "close-vote", turn: game.turns })));

    owner.socket.send(
      JSON.stringify({ member: room.members[0].texts.at(-1), owner: room.owner.texts.at(-1) }),
    );
    await once(owner.socket, "message");
    await sleep(50);
    times.bare.push(await timeTurn({ owner, members }, "go"));
    if (room.owner.state.phase === "playing") continue;
    room.owner.send("next");
    await everyone(room, (state) => state.round > round);
  }
  const [ms, bareMs] = [median(times.room), median(times.bare)];
  report(
    `From closing a vote to the last of ${MAX_MEMBERS} sockets, in the default game`,
    `${ms.toFixed(1)} ms against a bare object's ${bareMs.toFixed(1)} ms: ${(ms / bareMs).toFixed(2)} times`,
    "at most twice",
    ms <= 2 * bareMs,
  );
}

async function bytesOfATurn(server, size) {
  const room = await startRoom(server, {}, namesOf(size));
  const screens = [room.owner, ...room.members];
  for (const { texts } of screens) texts.length = 0;
  const letter = [...LETTERS].find((each) => !room.owner.state.game.guessed.includes(each));
  for (const member of room.members) {
    member.send("vote", { turn: 0, letter });
    await sleep(VOTING_MS / size);
  }
  await everyone(room, atTurn(1));
  return Buffer.byteLength(screens.flatMap(({ texts }) => texts).join(""));
}

async function bytes(server) {
  const sizes = [25, 50, 100, 200];
  const each = [];
  for (const size of sizes) each.push((await bytesOfATurn(server, size)) / size);
  report(
    `Bytes sent in a turn, for each member, with the votes spread over ${VOTING_MS / 1000} s`,
    sizes.map((size, at) => `${Math.round(each[at])} of ${size}`).join(", "),
    "no more for each of 200 than for each of 25",
    each.at(-1) <= each[0],
  );
}

async function silentPhone(server) {
  const room = await startRoom(server, { style: "race", play: { answer: "otter" } }, ["Done", "Silent"]);
  const [done, silent] = room.members;
  silent.socket.send(ROOM_PING.ask);
  await once(silent.socket, "message");
  const began = performance.now();
  done.send("guess", { word: "otter" });
  await done.until(inPhase("between"));
  report(
    "A race with no clock waits for a phone that stops answering",
    `${Math.round((performance.now() - began) / 1000)} s`,
  );
}

export async function rooms() {
  const folder = mkdtempSync(join(tmpdir(), "hangman-bench-"));
  const server = await startServer({ data: join(folder, "product") });
  const bareServer = await startServer({ data: join(folder, "bare"), adjust: withBareWorker(BARE_ROOM) });
  try {
    await closingAVote(server, bareServer);
    await bytes(server);
    await silentPhone(server);
  } finally {
    await Promise.all([server.stop(), bareServer.stop()]);
    rmSync(folder, { recursive: true, force: true });
  }
}
