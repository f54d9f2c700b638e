import { describe, expect, test } from "vitest";
import { inPhase, seat } from "../../support/room.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

const lessonOf = (words, more) => ({ entries: words.split(" ").map((word) => ({ word })), ...more });
const answersOf = ({ games }) => games.map(({ answer }) => answer).sort();
const progressOf = ({ played, rounds, done, score }) => ({ played, rounds, done, score });
const codeOf = (call) =>
  call.then(
    () => "no refusal",
    ({ code }) => code,
  );

/** A challenge, with what its owner and its players do. */
async function open(settings) {
  const { api } = server;
  const made = await api.createChallenge(settings);
  const { id, deleteToken: token } = made;
  return {
    ...made,
    token,
    join: (name, ifKnown) => api.createPlayer(id, { name, ifKnown }),
    edit: (body, etag) => api.editChallenge(id, token, body, etag),
    rows: async () => (await api.results(id, token)).players,
  };
}

/** Ends a game on a word of a and b as the outcome says. */
async function finish({ id, length }, outcome = "found") {
  const { api } = server;
  if (outcome === "given-up") return api.resign(id);
  if (outcome === "helped") await api.hint(id);
  for (const letter of outcome === "missed" ? "zqjkvw" : "ab") {
    const game = await api.guess(id, { letter });
    if (game.status !== "playing") return game;
  }
  throw new Error(`A word of ${length} letters was not ${outcome}`);
}

async function play(player, ...outcomes) {
  for (const outcome of outcomes) await finish(await server.api.nextGame(player.id), outcome);
  return server.api.player(player.id);
}

describe("marks", () => {
  test("tell the four outcomes apart, and rank help below finding", async () => {
    const lesson = await open(lessonOf("ab aab aaab aaaab", { standings: true }));
    await play(await lesson.join("Copier"), "helped", "helped", "helped");
    await play(await lesson.join("Finder"), "found", "found");
    const mixed = await play(await lesson.join("Mixed"), "found", "helped", "missed", "given-up");
    expect(mixed.games.map(({ outcome, status }) => `${outcome} ${status}`)).toEqual([
      "found won",
      "helped won",
      "missed lost",
      "given-up lost",
    ]);
    expect((await lesson.rows()).map(({ score }) => score)).toEqual([38, 50, 38]);
    const { players } = await server.api.standings(lesson.id);
    expect(players.map(({ name, rank, score }) => [name, rank, score])).toEqual([
      ["Finder", 1, 50],
      ["Copier", 2, 38],
      ["Mixed", 2, 38],
    ]);
  });

  test("go by the games played where there is no end", async () => {
    const player = await (await open(lessonOf("ab", { rounds: null }))).join();
    expect([player.score, (await play(player, "found", "found", "given-up")).score]).toEqual([0, 67]);
  });

  test("call a race that the owner cuts short missed, since nobody gave up", async () => {
    const { api } = server;
    const lesson = await open(lessonOf("ab"));
    const { code, ownerToken } = await api.createRoom({ challenge: lesson.id, style: "race" }, lesson.token);
    const owner = await seat(server, code, ownerToken);
    const member = await seat(server, code, (await api.joinRoom(code, "Ann")).token);
    owner.send("start");
    await member.until(inPhase("playing"));
    await member.ask("guess", { letter: "a" });
    owner.send("next");
    await expect.poll(lesson.rows, { timeout: 60_000 }).toMatchObject([{ games: [{ outcome: "missed" }] }]);
    expect(await api.results(lesson.id, lesson.token)).not.toHaveProperty("roomRounds");
  });

  test.each([
    [{ answer: "marmalade" }, 1],
    [{ answer: "marmalade", maxHints: null }, null],
    [{ answer: "Siobhan", maxHints: 3 }, 0],
    [lessonOf("Siobhan"), null],
  ])("the hints of %j are limited to %s", async (settings, maxHints) => {
    const player = await (await open(settings)).join();
    expect((await server.api.nextGame(player.id)).maxHints).toBe(maxHints);
  });
});

describe("an edit", () => {
  test("from a stale source is refused, also when two race, and changes nothing", async () => {
    const { api } = server;
    const lesson = await open(lessonOf("ab"));
    const { etag } = await api.versionedSource(lesson.id, lesson.token);
    expect(etag).toBe(lesson.etag);
    const words = ["aab", "abb"];
    const codes = await Promise.all(words.map((word) => codeOf(lesson.edit(lessonOf(word), etag))));
    expect(codes.toSorted()).toEqual(["changed", "no refusal"]);
    await expect(lesson.edit(lessonOf("ba"), etag)).rejects.toMatchObject({ status: 412 });
    const latest = await api.versionedSource(lesson.id, lesson.token);
    expect(latest.source.entries).toEqual([{ word: words[codes.indexOf("no refusal")] }]);
    const saved = await lesson.edit(lessonOf("ba"), `W/${latest.etag}`);
    expect(saved.etag).toBe((await api.versionedSource(lesson.id, lesson.token)).etag);
  });

  test.each([
    [lessonOf("ab aab", { rounds: 1 }), lessonOf("ba", { rounds: 1 })],
    [{ answer: "abba" }, { answer: "ba" }],
  ])("that replaces the words gives a finished player the new ones: %#", async (before, after) => {
    const lesson = await open(before);
    const player = await play(await lesson.join(), "found");
    await lesson.edit(after);
    const fresh = { played: 0, rounds: 1, done: false, score: 0 };
    expect([await play(player), ...(await lesson.rows())].map(progressOf)).toEqual([fresh, fresh]);
    expect(progressOf(await play(player, "found"))).toEqual({ played: 1, rounds: 1, done: true, score: 100 });
  });

  test("of case alone keeps the marks, and two words that differ in case stay two", async () => {
    const lesson = await open(lessonOf("ab aab Aab"));
    const player = await play(await lesson.join(), "found", "found", "found");
    await lesson.edit(lessonOf("Ab Aab"));
    const after = await play(player);
    expect(progressOf(after)).toEqual({ played: 2, rounds: 2, done: true, score: 100 });
    expect(after.games.map(({ answer, withdrawn }) => `${answer}${withdrawn ? "!" : ""}`).sort()).toEqual([
      "Aab",
      "Ab",
      "aab!",
    ]);
  });

  test("or a deleted list changes no mark, on any screen", async () => {
    const list = await server.api.uploadList("ab\naab\naaab");
    const lesson = await open({ list: list.id });
    const player = await play(await lesson.join(), "found");
    const game = await server.api.nextGame(player.id);
    await server.api.deleteList(list.id, list.deleteToken);
    const seen = async () => [await play(player), ...(await lesson.rows())].map(progressOf);
    expect(await seen()).toEqual(Array(2).fill({ played: 1, rounds: 3, done: false, score: 33 }));
    await finish(game);
    expect(await seen()).toEqual(Array(2).fill({ played: 2, rounds: 3, done: false, score: 67 }));
  });
});

describe("one pupil has one row", () => {
  test("when joining is sent twice, and begins afresh once removed", async () => {
    const { api } = server;
    const lesson = await open(lessonOf("ab aab"));
    const join = () => api.createPlayer(lesson.id, { name: "Ann", ifKnown: "ask" }, "one key");
    const [first, second] = await Promise.all([join(), join()]);
    expect([second.id, (await lesson.rows()).length]).toEqual([first.id, 1]);
    await play(first, "found");
    await api.deletePlayer(lesson.id, first.key, lesson.token);
    expect((await api.nextGame((await join()).id)).status).toBe("playing");

    const { code } = await api.createRoom();
    const member = await api.joinRoom(code, "Ann", "one key");
    expect(await api.joinRoom(code.toLowerCase(), "Ann", "one key")).toEqual(member);
    expect(await codeOf(api.joinRoom(code, "Ann"))).toBe("name_taken");
  });

  test("on a second device, which reads no earlier word, shows to the owner, and can be undone", async () => {
    const { api } = server;
    const lesson = await open(lessonOf("ab aab aaab"));
    const first = await play(await lesson.join("Zoë B"), "found");
    await expect(lesson.join("zoeb", "ask")).rejects.toMatchObject({
      problem: { code: "name_taken", values: { name: "Zoë B" } },
    });
    const second = await lesson.join("zoeb", "same");
    expect(second).toMatchObject({ key: first.key, name: "Zoë B", played: 1, games: [{ elsewhere: true }] });
    expect(JSON.stringify(second)).not.toContain(`"${first.games[0].answer}"`);
    await api.nextGame(first.id);
    await play(second, "given-up", "given-up");
    const [row, ...others] = await lesson.rows();
    expect([row.devices, row.claimed, answersOf(row), others]).toEqual([2, true, ["aaab", "aab", "ab"], []]);
    expect([row.done, progressOf(await play(first))]).toEqual([true, progressOf(row)]);

    const { players } = await api.splitPlayer(lesson.id, first.key, lesson.token);
    await api.deletePlayer(lesson.id, players[1].key, lesson.token);
    expect(progressOf(await play(first, "found", "found"))).toMatchObject({ done: true, score: 100 });
  });

  test("after a merge, which counts first tries and leaves both devices their games", async () => {
    const { api } = server;
    const lesson = await open(lessonOf("ab"));
    const [school, home] = [await lesson.join("Ann"), await lesson.join("Anne")];
    await play(home, "missed");
    await play(school, "found");
    await lesson.edit(lessonOf("ab aab"));
    const [atSchool, atHome] = [await api.nextGame(school.id), await api.nextGame(home.id)];
    await lesson.edit(lessonOf("ab aab aaab"));
    await api.mergePlayers(lesson.id, home.key, lesson.token, school.key);
    expect([(await api.nextGame(school.id)).id, (await api.nextGame(home.id)).id]).toEqual([
      atSchool.id,
      atHome.id,
    ]);
    await finish(atHome);
    await finish(atSchool, "given-up");
    await play(school, "helped");
    const { players } = await api.renamePlayer(lesson.id, school.key, lesson.token, "Ann B");
    for (const seen of [...players, await play(school), await play(home)]) {
      expect(seen).toMatchObject({ key: school.key, name: "Ann B", played: 3, done: true, score: 50 });
      expect(seen.games.map(({ answer, outcome }) => `${answer} ${outcome}`)).toEqual([
        "ab missed",
        "aab found",
        "aaab helped",
      ]);
    }
    await api.deletePlayer(lesson.id, school.key, lesson.token);
    expect(await codeOf(api.player(home.id))).toBe("player_not_found");
  });

  test("under a name that passes the filter, and which only the owner changes", async () => {
    const { api } = server;
    const lesson = await open(lessonOf("ab"));
    expect(await codeOf(lesson.join("Sh1t"))).toBe("name_refused");
    const { id, key } = await lesson.join("Shital");
    const calls = [
      api.renamePlayer(lesson.id, key, id, "X"),
      api.mergePlayers(lesson.id, key, id, key),
      api.splitPlayer(lesson.id, key, id),
      api.mergePlayers(lesson.id, key, lesson.token, "nobody"),
    ];
    expect(await Promise.all(calls.map(codeOf))).toEqual([
      ...Array(3).fill("wrong_token"),
      "player_not_found",
    ]);
  });
});

describe("secret words", () => {
  test.each(["entries", "words", "list", "answer"])(
    "given as %s show the owner each game with no player",
    async (field) => {
      const { api } = server;
      const words = ["cat", "cot", "cut"];
      const list = field === "list" && (await api.uploadList(words.join("\n"))).id;
      const given = { ...lessonOf(words.join(" ")), words, list, answer: "cat" };
      const lesson = await open({ [field]: given[field], standings: true });
      const first = await api.resign((await api.createGame({ challenge: lesson.id })).id);
      const second = await api.resign((await api.createGame({ challenge: lesson.id, after: first.id })).id);
      const [row, ...others] = await lesson.rows();
      expect([row.guests, row.games.map(({ answer }) => answer), others]).toEqual([
        true,
        [first.answer, second.answer],
        [],
      ]);
      expect((await api.standings(lesson.id)).players).toEqual([]);
      expect(await codeOf(api.renamePlayer(lesson.id, row.key, lesson.token, "Ann"))).toBe("invalid_field");
      if (field === "answer") return;
      const told = JSON.stringify([first, await api.review(first.id)]);
      expect([...words, list].filter((secret) => told.includes(`"${secret}"`))).toEqual([first.answer]);
      for (const again of [() => api.branch(first.id, 0), () => api.createChallenge({ game: first.id })])
        expect(await codeOf(again())).toBe("words_hidden");
    },
  );

  test("show the owner each round in someone else's room", async () => {
    const lesson = await open(lessonOf("ab aab"));
    const { code, ownerToken } = await server.api.createRoom({ challenge: lesson.id });
    const owner = await seat(server, code, ownerToken);
    owner.send("start");
    await owner.until(inPhase("playing"));
    expect(await server.api.results(lesson.id, lesson.token)).toEqual({ players: [], roomRounds: 1 });
  });

  test("of a one-word link are dealt to no second device in mid-game, and to any classmate", async () => {
    const link = await open({ answer: "abba" });
    const game = await server.api.nextGame((await link.join("Ann")).id);
    expect(await codeOf(link.join("Ann", "same"))).toBe("game_in_progress");
    expect(await codeOf(link.join("Bo", "same"))).toBe("no refusal");
    await finish(game);
    expect(await codeOf(server.api.nextGame((await link.join("Ann", "same")).id))).toBe("no_rounds_left");
  });
});
