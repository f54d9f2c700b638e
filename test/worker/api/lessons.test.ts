import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { MODES } from "../../../engine/rules/hosts.ts";
import { DAY_MS, playerExpiry } from "../../../worker/platform/retention.ts";
import { capturedOutput } from "../../support/output.ts";
import { probeOf, withoutEviction, withProbe } from "../../support/probe.ts";
import { useServer } from "../../support/server.ts";

const server = useServer({
  vars: { ADMIN_TOKEN: "admin" },
  adjust: (options) => capturedOutput().adjust(withoutEviction(withProbe(options))),
});
const probe = probeOf(server);

const BIRDS = ["wren", "rook", "lark"].map((word) => ({ word, clue: "a bird" }));
const ENTRIES = [...BIRDS, { word: "mole", clue: "it digs" }, { word: "vole" }, { word: "sea lion" }];
const wordsOf = (entries) => entries.map(({ word }) => word);
const codeOf = (call) =>
  call.then(
    () => "no refusal",
    ({ code }) => code,
  );

async function join(settings, name) {
  const challenge = await server.api.createChallenge(settings);
  return { challenge, player: await server.api.createPlayer(challenge.id, { name }) };
}

/** Plays a player's next game by these letters, and gives up if they do not end it. */
async function playNext(player, letters = "") {
  let game = await server.api.nextGame(player.id);
  for (const letter of letters)
    if (game.status === "playing") game = await server.api.guess(game.id, { letter });
  return server.api.resign(game.id);
}

async function answersOf(player, rounds, letters) {
  const answers = [];
  while (answers.length < rounds) answers.push((await playNext(player, letters)).answer);
  return answers;
}

describe("every word comes up once", () => {
  test("against any host, and nothing names an entry before it is finished", async () => {
    const { api } = server;
    const settings = fc.record({
      mode: fc.constantFrom(...MODES),
      clues: fc.constantFrom("shown", "on-request", "hidden"),
      reveal: fc.integer({ min: 0, max: 2 }),
      seed: fc.integer(),
    });
    const moves = fc.shuffledSubarray([..."eorlmv?"], { minLength: 2, maxLength: 5 });
    async function check(rules, steps) {
      const { challenge, player } = await join({ ...rules, entries: ENTRIES, showCount: true });
      let left = ENTRIES;
      for (let round = 0; round < challenge.rounds; round++) {
        let game = await api.nextGame(player.id);
        const told = [game];
        for (const step of steps) {
          if (game.status !== "playing" || (step === "?" && !game.clueOnRequest)) continue;
          game = await (step === "?" ? api.clue(game.id) : api.guess(game.id, { letter: step }));
          told.push(game);
        }
        const { answer, clue, possible } = await api.resign(game.id);
        const entry = left.find(({ word }) => word === answer);
        const isShown =
          rules.clues === "shown" ||
          (told[0].clueOnRequest && told.some((each) => !each.clueOnRequest && each.status === "playing"));
        if (isShown || clue) expect(clue).toBe(entry.clue);
        if (clue) expect(possible).toBeLessThanOrEqual(left.filter((each) => each.clue === clue).length);
        if (rules.clues === "hidden") expect(clue).toBeUndefined();
        left = left.filter((each) => each !== entry);
        const review = await api.review(game.id);
        expect(review.turns.map(({ families }) => families[0].count)).toEqual(
          review.turns.map((turn) => turn.possible),
        );
        const text = JSON.stringify([challenge, told, review, await api.player(player.id)]);
        expect(wordsOf(left).filter((word) => text.includes(`"${word}"`))).toEqual([]);
      }
      expect(left).toEqual([]);
      expect(await codeOf(api.nextGame(player.id))).toBe("no_rounds_left");
    }
    await fc.assert(fc.asyncProperty(settings, moves, check), { numRuns: 16 });
  });

  test("of inline words and of a short upload, with no entries, against the host that repeats itself", async () => {
    const words = ["because", "believe", "between", "balance", "friend", "people"];
    const list = await server.api.uploadList(words.join("\n"));
    for (const source of [{ words }, { list: list.id }]) {
      const { challenge, player } = await join(source);
      expect([challenge.rounds, challenge.mode]).toEqual([6, "hurtful"]);
      expect((await answersOf(player, 6, "ea")).sort()).toEqual(words.toSorted());
      const finished = await server.api.player(player.id);
      expect(finished).toMatchObject({ played: 6, done: true });
      expect(await playNext((await join(source)).player)).not.toHaveProperty("list");
    }
  });

  test("of a dictionary, which has no end unless it is given one", async () => {
    const { challenge, player } = await join({ list: "easy", length: 15 });
    expect([challenge.rounds, player.rounds]).toEqual([null, null]);
    const answers = await answersOf(player, 18, "ea");
    expect(new Set(answers.slice(0, 17)).size).toBe(17);
    expect((await server.api.createChallenge({ rounds: 3 })).rounds).toBe(3);
  });

  test("and then again, in a lesson with no end", async () => {
    const { player } = await join({ entries: BIRDS, rounds: null, mode: "evil" });
    const answers = await answersOf(player, 6, "r");
    for (const cycle of [answers.slice(0, 3), answers.slice(3)])
      expect(cycle.sort()).toEqual(wordsOf(BIRDS).sort());
  });

  test("when two play alike, while one given twice or unplayable is reported", async () => {
    const entries = [
      { word: "sí", clue: "yes" },
      { word: "si", clue: "if" },
      { word: " sí" },
      { word: "42" },
    ];
    const { challenge, player } = await join({ entries, lang: "es", clues: "hidden", mode: "hurtful" });
    expect(challenge.skipped.map(({ line, code }) => [line, code])).toEqual([
      [3, "duplicate"],
      [4, "no_letters"],
    ]);
    await answersOf(player, 2, "si");
    const { games } = await server.api.player(player.id);
    expect(games.map(({ answer, clue, status }) => `${answer} ${clue} ${status}`).sort()).toEqual([
      "si if won",
      "sí yes won",
    ]);
  });

  test("of those that the settings allow", async () => {
    expect((await server.api.createChallenge({ entries: ENTRIES, length: 4 })).rounds).toBe(5);
    const { challenge, player } = await join({ entries: ENTRIES, start: { pattern: "_ol_" } });
    expect((await answersOf(player, challenge.rounds)).sort()).toEqual(["mole", "vole"]);
  });
});

describe("a clue", () => {
  test("that is a category leaves room to cheat, and a definition pins the word", async () => {
    const { player } = await join({ entries: ENTRIES.slice(0, 4), showCount: true, seed: 1 });
    const seen = [];
    for (let round = 0; round < 4; round++) seen.push(await playNext(player));
    const counts = (clue) => seen.filter((game) => game.clue === clue).map(({ possible }) => possible);
    expect([counts("a bird"), counts("it digs")]).toEqual([[3, 2, 1], [1]]);
  });

  test.each([
    ["hurtful", "a bird", 3],
    ["helpful", "a bird", 3],
    ["evil", undefined, 1],
  ])("on request is chosen by the %s host, once", async (mode, clue, possible) => {
    const { id } = await server.api.createChallenge({
      entries: ENTRIES,
      length: 4,
      mode,
      clues: "on-request",
      showCount: true,
    });
    const game = await server.api.createGame({ challenge: id });
    expect([game.clue, game.clueOnRequest, game.possible]).toEqual([undefined, true, 5]);
    const asked = await server.api.clue(game.id);
    expect([asked.clue, asked.clueOnRequest, asked.possible, asked.turns]).toEqual([
      clue,
      undefined,
      possible,
      0,
    ]);
    expect(await server.api.clue(game.id)).toEqual(asked);
  });

  test("is not taken for the work of the guess after it", async () => {
    const { api } = server;
    const { id: challenge } = await api.createChallenge({
      answer: "zebra",
      clue: "striped",
      clues: "on-request",
    });
    const { id } = await api.createGame({ challenge });
    await api.clue(id);
    await api.guess(id, { letter: "q" });
    await api.resign(id);
    const [{ par, cost }] = (await api.review(id)).turns;
    expect([par, cost]).toEqual([
      { atLeast: 0, atMost: 0 },
      { atLeast: 1, atMost: 1 },
    ]);
  });

  test("with an answer leaves a cheating host no other word", async () => {
    const game = await server.api.createGame({
      answer: "otter",
      clue: "it\nswims",
      mode: "evil",
      showCount: true,
    });
    expect([game.clue, game.possible]).toEqual(["it swims", 1]);
    expect((await server.api.guess(game.id, { letter: "t" })).pattern).toBe("_tt__");
  });
});

describe("a player", () => {
  test("gets one game however often they ask, and two with one name stay apart", async () => {
    const { challenge, player } = await join({ entries: ENTRIES }, "Wren");
    const namesake = await server.api.createPlayer(challenge.id, { name: "Wren" });
    const games = await Promise.all([1, 2, 3, 4].map(() => server.api.nextGame(player.id)));
    expect(new Set(games.map(({ id }) => id)).size).toBe(1);
    await playNext(player);
    const { players } = await server.api.results(challenge.id, challenge.deleteToken);
    expect(players.map(({ key, name, played }) => [key, name, played])).toEqual([
      [player.key, "Wren", 1],
      [namesake.key, "Wren", 0],
    ]);
    expect(JSON.stringify(players)).not.toContain(player.id.slice(26));
  });

  test("comes with each game, whose last answer brings its review and nothing of the player", async () => {
    const { api } = server;
    const { player } = await join({ entries: [{ word: "ox" }, { word: "ax" }], lives: 1 }, "Wren");
    for (const end of [(id) => api.guess(id, { letter: "z" }), api.resign]) {
      const game = await api.nextGame(player.id);
      expect(game.player).toEqual(await api.player(player.id));
      expect(await api.guess(game.id, { letter: "x" })).not.toHaveProperty("review");
      const ended = await end(game.id);
      expect(ended.review).toEqual(await api.review(game.id));
      expect(JSON.stringify(ended)).not.toMatch(new RegExp(`Wren|${player.id}`));
    }
  });

  test("who gives up at once does not rank above one who tried and lost", async () => {
    const { id } = await server.api.createChallenge({ answer: "ox", lives: 2 });
    for (const letters of ["zq", "", "zox", "ox"])
      await playNext(await server.api.createPlayer(id, { name: letters }), letters);
    const { players } = await server.api.standings(id);
    expect(players.map(({ name, rank, wins, misses }) => [name, rank, wins, misses])).toEqual([
      ["ox", 1, 1, 0],
      ["zox", 2, 1, 1],
      ["zq", 3, 0, 2],
      ["", 3, 0, 0],
    ]);
  });

  test("opens none of the owner's routes, and nor does the admin token, which only deletes", async () => {
    const { challenge, player } = await join({ entries: ENTRIES });
    const { api } = server;
    for (const token of [player.id, player.key, "admin"]) {
      const calls = [
        api.results(challenge.id, token),
        api.challengeSource(challenge.id, token),
        api.editChallenge(challenge.id, token, {}),
        api.deletePlayer(challenge.id, player.key, token),
      ];
      expect(new Set(await Promise.all(calls.map(codeOf)))).toEqual(new Set(["wrong_token"]));
    }
    expect(await codeOf(api.player(challenge.id + challenge.id))).toBe("player_not_found");
  });

  test("is erased 90 days after their last game, and the others stay", async () => {
    const { challenge, player } = await join({ entries: ENTRIES }, "Gone");
    const other = await server.api.createPlayer(challenge.id, { name: "Here" });
    const { rows, alarm } = await probe.read("CHALLENGES", challenge.id);
    const page = JSON.parse(rows["players/"]);
    const stored = (key) => new Map(page.items).get(key);
    expect(alarm).toBe(playerExpiry(stored(player.key).activeAt));
    expect(JSON.stringify(rows)).not.toContain(player.id.slice(26));

    stored(player.key).activeAt = Date.now() - 90 * DAY_MS;
    await probe.write("CHALLENGES", challenge.id, {
      rows: { "players/": JSON.stringify(page) },
      alarm: Date.now(),
    });
    const read = () => probe.read("CHALLENGES", challenge.id);
    await expect
      .poll(async () => (await read()).alarm, { timeout: 60_000 })
      .toBe(playerExpiry(stored(other.key).activeAt));
    expect(JSON.stringify((await read()).rows)).not.toContain("Gone");
    expect((await server.api.player(other.id)).name).toBe("Here");
  });

  test("takes the place of one who was removed from a full challenge", async () => {
    const { challenge, player } = await join({ entries: ENTRIES });
    await probe.write("CHALLENGES", challenge.id, {
      rows: { roster: '{"version":1,"count":999,"joined":999}' },
    });
    const tryJoining = () => codeOf(server.api.createPlayer(challenge.id));
    expect([await tryJoining(), await tryJoining()]).toEqual(["no refusal", "challenge_full"]);
    await server.api.deletePlayer(challenge.id, player.key, challenge.deleteToken);
    expect([await tryJoining(), await tryJoining()]).toEqual(["no refusal", "challenge_full"]);
  });
});

describe("a finished game reaches the results once", () => {
  const resultsOf = async ({ id, deleteToken }) =>
    (await server.api.results(id, deleteToken)).players[0].games;
  const WON = [{ answer: "ox", status: "won", outcome: "found", misses: 1, hints: 0 }];

  test("when the answer to its last guess is lost, and the guess is sent again", async () => {
    const { challenge, player } = await join({ entries: [{ word: "ox" }] });
    const { id } = await server.api.nextGame(player.id);
    for (const letter of "zo") await server.api.guess(id, { letter });
    await probe.setFaults([{ when: "after" }]);
    expect(await codeOf(server.api.guess(id, { letter: "x" }))).toBe("unavailable");
    expect(await resultsOf(challenge)).toEqual(WON);
    expect(await server.api.guess(id, { letter: "x" })).toMatchObject({ status: "won", repeated: true });
    expect(await resultsOf(challenge)).toEqual(WON);
  });

  test("and a guess is one call and one row, with one more row for the last", async () => {
    const { challenge, player } = await join({ entries: [{ word: "ox", clue: "it pulls" }] });
    const { id } = await server.api.nextGame(player.id);
    const rows = async () => (await probe.read("CHALLENGES", challenge.id)).rowsWritten;
    const costs = [];
    for (const letter of "zoxx") {
      const before = await rows();
      await probe.takeCalls();
      await server.api.guess(id, { letter });
      costs.push([(await probe.takeCalls()).length, (await rows()) - before]);
    }
    expect(costs).toEqual([
      [1, 1],
      [1, 1],
      [1, 2],
      [1, 0],
    ]);
    expect(await resultsOf(challenge)).toEqual(WON);
  });
});

describe("its owner", () => {
  test("mends a word: the link and the results stay, the game in progress plays on, and the new word comes up", async () => {
    const { api } = server;
    const { challenge, player } = await join({ entries: [{ word: "becuase" }], title: "Week 1" });
    const game = await api.nextGame(player.id);
    const source = await api.challengeSource(challenge.id, challenge.deleteToken);
    const edited = await api.editChallenge(challenge.id, challenge.deleteToken, {
      ...source,
      entries: [{ word: "because" }],
    });
    expect(edited).toMatchObject({ url: challenge.url, title: "Week 1" });
    expect(await api.nextGame(player.id)).toEqual({ ...game, player: await api.player(player.id) });
    expect(await answersOf(player, 2)).toEqual(["becuase", "because"]);
    expect(await api.player(player.id)).toMatchObject({ rounds: 1, played: 1, done: true });
    expect(
      await codeOf(api.editChallenge(challenge.id, challenge.deleteToken, { entries: [{ word: "42" }] })),
    ).toBe("no_words");
    expect(await codeOf(api.editChallenge(challenge.id, challenge.deleteToken, {}))).toBe("invalid_field");
    expect((await api.challenge(challenge.id)).rounds).toBe(1);
  });

  test("withdraws a word: its games stay, marked, and count in no totals until it is put back", async () => {
    const { api } = server;
    const lessonOf = (...words) => ({ entries: words.map((word) => ({ word })), standings: true });
    const { challenge, player } = await join(lessonOf("ox", "oxx"), "Ann");
    const { id, deleteToken } = challenge;
    await answersOf(player, 2, "zox");
    await api.editChallenge(id, deleteToken, lessonOf("ox"));
    const marked = ({ games }) => games.filter(({ withdrawn }) => withdrawn).map(({ answer }) => answer);
    const seen = [await api.player(player.id), ...(await api.results(id, deleteToken)).players];
    expect(seen.map(marked)).toEqual([["oxx"], ["oxx"]]);
    expect((await api.standings(id)).players).toMatchObject([{ played: 1, wins: 1, misses: 1 }]);
    expect(await api.resultsCsv(id, deleteToken)).toContain("1,Ann,1,1,1,0,100,");
    expect(await api.resultsCsv(id, deleteToken)).toContain('"won, 1 miss","won, 1 miss, withdrawn"');
    await api.editChallenge(id, deleteToken, lessonOf("ox", "oxx"));
    expect((await api.standings(id)).players).toMatchObject([{ played: 2, wins: 2, done: true }]);
  });

  test.each([
    {
      entries: ENTRIES,
      mode: "sly",
      lang: "en",
      clues: "hidden",
      rounds: 2,
      standings: true,
      picture: "balloons",
      locale: "es",
    },
    { words: ["año", "niño"], lang: "es", conceal: true, title: "Ñ" },
    { answer: "кот", clue: "a pet", lang: "ru" },
    { list: "easy", reveal: 1, minLength: 5, lives: null },
  ])("reads back the body that makes it again: %#", async (body) => {
    const { id, deleteToken } = await server.api.createChallenge(body);
    expect(await server.api.challengeSource(id, deleteToken)).toEqual(body);
  });

  test("downloads a spreadsheet with its accents, in which no name or word is a formula", async () => {
    const { challenge, player } = await join({ entries: [{ word: "café" }, { word: "-ing" }] }, "=1+1");
    await server.api.createPlayer(challenge.id, { name: 'Zoë, "Z"\n@home' });
    await answersOf(player, 2, "zcafe");
    const headers = { Authorization: `Bearer ${challenge.deleteToken}`, Accept: "text/csv" };
    const response = await fetch(`${server.url}/api/v1/challenges/${challenge.id}/results`, { headers });
    const text = Buffer.from(await response.arrayBuffer()).toString();
    expect(text[0]).toBe("\ufeff");
    const added = ["Score", "Found", "Helped", "Missed", "Given up", "Last played"];
    const day = expect.stringMatching(/^\d{4}-\d\d-\d\d$/);
    expect(Papa.parse(text.slice(1).trimEnd()).data).toEqual([
      ["No", "Name", "Played", "Won", "Misses", "Hints", ...added, "café", "'-ing"],
      [
        "1",
        "'=1+1",
        "2",
        "1",
        "6",
        "0",
        "50",
        "1",
        "0",
        "0",
        "1",
        day,
        "won, 1 miss",
        "lost, 5 misses, given up",
      ],
      ["2", 'Zoë, "Z" @home', ...Array(9).fill("0"), "", "", ""],
    ]);
  });

  test("keeps the results after deleting the list, and erases them with the challenge", async () => {
    const { api } = server;
    const list = await api.uploadList("cat\ndog");
    const { challenge, player } = await join({ list: list.id });
    await playNext(player);
    await api.deleteList(list.id, list.deleteToken);
    expect(await codeOf(api.nextGame(player.id))).toBe("list_deleted");
    expect((await api.results(challenge.id, challenge.deleteToken)).players).toMatchObject([
      { played: 1, rounds: 2, done: false },
    ]);
    await api.deleteChallenge(challenge.id, challenge.deleteToken);
    expect(await probe.read("CHALLENGES", challenge.id)).toMatchObject({ alarm: null });
    expect((await probe.read("CHALLENGES", challenge.id)).rows).toEqual({});
  });
});

test.each([
  [{ entries: ENTRIES, words: ["cat"] }, "conflicting_fields", "words"],
  [{ entries: ENTRIES, answer: "cat" }, "conflicting_fields", "answer"],
  [{ entries: ENTRIES, clue: "a pet" }, "conflicting_fields", "clue"],
  [{ entries: [{ word: "cat", clue: "x".repeat(301) }] }, "invalid_field", "entries.0.clue"],
  [{ entries: [{ word: "cat", hint: "a pet" }] }, "unknown_field", "entries.0.hint"],
  [{ entries: Array(501).fill({ word: "cat" }) }, "invalid_field", "entries"],
  [{ game: "x", lives: 3 }, "conflicting_fields", "lives"],
  [{ game: "x", clues: "hidden" }, "conflicting_fields", "clues"],
  [{ entries: [] }, "invalid_field", "entries"],
  [{ name: "Week 1" }, "conflicting_fields", "name"],
])("a challenge with bad fields is refused by name: %#", async (body, code, field) => {
  expect((await server.call("POST", "/challenges", body)).body).toMatchObject({ code, field });
});
