import { describe, expect, test } from "vitest";
import { CLASS_DAYS, MAX_CLASS_LESSONS, MAX_PUPILS } from "../../../protocol/limits.ts";
import { DAY_MS, dateAt, expiryAfter } from "../../../worker/platform/retention.ts";
import { randomCode } from "../../../worker/rooms/codes.ts";
import { ENTRIES, openClass, playAs } from "../../support/class.ts";
import { capturedOutput } from "../../support/output.ts";
import { probeOf, withProbe } from "../../support/probe.ts";
import { everyone, inPhase, openSocket, seat } from "../../support/room.ts";
import { useServer } from "../../support/server.ts";

const ADMIN = "the-site-owner-s-secret";
const server = useServer({
  vars: { RATE_LIMITS: "on", ADMIN_TOKEN: ADMIN },
  adjust: (options) => capturedOutput().adjust(withProbe(options)),
});
const probe = probeOf(server);

const refusal = (call) =>
  call.then(
    () => "accepted",
    ({ code }) => code,
  );
const objectOf = ({ id }) => ["CLASSES", id.slice(0, 5)];
const stored = async (made) => JSON.stringify((await probe.read(...objectOf(made))).rows);
const listOf = (pupils) => pupils.map(({ key, name }) => ({ key, name }));
const scoresOf = async ({ owner }) =>
  (await server.api.classResults(...owner)).pupils.map(({ scores }) => scores);

describe("marks", () => {
  test("carry over weeks and devices, and agree in the grid, the lesson, the pupil's list and the CSV", async () => {
    const { api } = server;
    const made = await openClass(server, ["Otter", "=1+1", "Wren"]);
    const {
      owner,
      lesson,
      pupils: [otter, heron],
    } = made;
    const rules = { picture: "balloons", maxHints: 2 };
    const second = await api.createLesson(...owner, {
      entries: ENTRIES,
      title: "+Week, 2",
      length: 3,
      ...rules,
    });

    expect((await api.classNames(made.id)).pupils).toEqual(made.pupils);
    const atSchool = await api.enterLesson(otter.code, lesson.id);
    const begun = await api.guess((await api.nextGame(atSchool.id)).id, { letter: "z" });
    const atHome = await api.enterLesson(otter.code.toLowerCase().replace(/.{4}/g, "$& "), lesson.id);
    expect(atHome).toEqual(atSchool);
    expect(await api.nextGame(atHome.id)).toMatchObject({ id: begun.id, wrong: ["z"] });
    await playAs(server, otter, lesson, { cat: "helped", frog: "given-up" });
    await playAs(server, heron, second);

    expect(await scoresOf(made)).toEqual([
      [50, null],
      [null, 100],
      [null, null],
    ]);
    expect((await api.results(lesson.id, made.ownerToken)).players).toMatchObject([
      { key: otter.key, name: "Otter", score: 50, games: { length: 3 } },
    ]);
    expect((await api.pupil(otter.code)).lessons).toMatchObject([
      { id: lesson.id, played: 3, rounds: 3, done: true, score: 50 },
      { id: second.id, title: "+Week, 2", played: 0, rounds: 1, done: false },
    ]);
    const overview = await api.classOverview(...owner);
    expect(overview.pupils[0]).toEqual({
      ...otter,
      addedAt: expect.toSatisfy((moment) => moment <= overview.lessons[0].createdAt),
      progress: [{ played: 3, rounds: 3, done: true, score: 50 }, null],
    });
    expect(overview.settings).toEqual({ ...rules, mode: "normal", lang: lesson.lang });
    expect(await api.classResultsCsv(...owner)).toBe(
      `Name,Lesson 1,"'+Week, 2"\r\nOtter,50,\r\n"'=1+1",,100\r\nWren,,\r\n`,
    );

    await api.editChallenge(lesson.id, made.ownerToken, { entries: [ENTRIES[0], ENTRIES[2]] });
    expect((await scoresOf(made))[0]).toEqual([75, null]);
    expect((await api.results(lesson.id, made.ownerToken)).players[0].score).toBe(75);

    await api.deleteChallenge(lesson.id, made.ownerToken);
    expect(await scoresOf(made)).toEqual([[null], [100], [null]]);
    for (const { lessons } of [await api.classOverview(...owner), await api.pupil(otter.code)])
      expect(lessons).toMatchObject([{ id: second.id, number: 2 }]);
    expect(await stored(made)).not.toContain(lesson.id);
  });

  test("begin at a first guess, so a tap on the wrong name scores nothing", async () => {
    const { api } = server;
    const made = await openClass(server);
    const game = await api.nextGame((await api.enterLesson(made.pupils[0].code, made.lesson.id)).id);
    const inLesson = async () => (await api.results(made.lesson.id, made.ownerToken)).players;
    expect((await scoresOf(made))[0]).toEqual([null]);
    expect(await inLesson()).toEqual([]);
    await api.guess(game.id, { letter: "z" });
    expect((await scoresOf(made))[0]).toEqual([0]);
    expect(await inLesson()).toMatchObject([{ name: "Otter", score: 0 }]);
  });

  test("of a pupil who is made to start again take nothing from their old game", async () => {
    const { api } = server;
    const made = await openClass(server);
    const [{ code, key }] = made.pupils;
    const old = await api.nextGame((await api.enterLesson(code, made.lesson.id)).id);
    await api.deletePlayer(made.lesson.id, key, made.ownerToken);
    expect((await scoresOf(made))[0]).toEqual([null]);
    await api.enterLesson(code, made.lesson.id);
    expect(await refusal(api.resign(old.id))).toBe("game_not_found");
  });

  test("outlast the short list that their lesson was made from", async () => {
    const { api } = server;
    const list = await api.uploadList("cat\ndog");
    const { lesson, pupils, ownerToken } = await openClass(server, ["Otter"], { list: list.id });
    await api.deleteList(list.id, list.deleteToken);
    expect(await api.nextGame((await api.enterLesson(pupils[0].code, lesson.id)).id)).toMatchObject({
      length: 3,
    });
    const source = await api.challengeSource(lesson.id, ownerToken);
    expect(await api.editChallenge(lesson.id, ownerToken, source)).toMatchObject({
      mode: lesson.mode,
      rounds: 2,
    });
  });

  test("make a revision, worst first, which drops a word once it is learnt", async () => {
    const { api } = server;
    const made = await openClass(server, undefined, { entries: ENTRIES, picture: "balloons", rounds: 3 });
    const { owner, lesson, pupils, ownerToken } = made;
    const revise = async (body) =>
      api.challengeSource((await api.createRevision(...owner, body)).id, ownerToken);
    expect(await refusal(revise())).toBe("nothing_to_revise");
    await playAs(server, pupils[0], lesson, { cat: "helped", horse: "given-up" });
    await playAs(server, pupils[1], lesson, { cat: "helped", horse: "helped" });
    expect(await revise()).toMatchObject({ entries: [ENTRIES[2], ENTRIES[0]], picture: "balloons" });

    const revision = await api.createRevision(...owner, { count: 1, title: "Again" });
    expect(revision).toMatchObject({ title: "Again", rounds: 1 });
    for (const pupil of pupils) await playAs(server, pupil, revision);
    expect((await revise()).entries).toEqual([ENTRIES[0]]);
    expect((await revise({ lessons: [lesson.id] })).entries).toHaveLength(2);
  });

  test("give a revision the rules that its words were missed under", async () => {
    const { api } = server;
    const spelling = { say: true, accents: "count" };
    const { owner, lesson, pupils, ownerToken } = await openClass(server, ["Otter"], {
      entries: [ENTRIES[0]],
      ...spelling,
    });
    const plain = await api.createLesson(...owner, { entries: [ENTRIES[1]], lang: lesson.lang });
    await api.createLesson(...owner, { entries: ENTRIES, lang: lesson.lang, mode: "evil", xray: true });
    await playAs(server, pupils[0], lesson, { cat: "given-up" });
    await playAs(server, pupils[0], plain, { frog: "given-up" });
    const revision = await api.challengeSource((await api.createRevision(...owner)).id, ownerToken);
    expect(revision).toMatchObject({ ...spelling, entries: [ENTRIES[1], ENTRIES[0]] });
    expect(revision.xray).toBeUndefined();
  });
});

describe("keys", () => {
  test("a pupil's open no other pupil, no standings and nothing of the owner's", async () => {
    const { api } = server;
    const made = await openClass(server, undefined, { entries: ENTRIES, standings: true });
    const {
      lesson,
      pupils: [otter, heron],
    } = made;
    const theirs = await playAs(server, heron, lesson);
    const player = await api.enterLesson(otter.code, lesson.id);
    const seen = [await api.pupil(otter.code), await api.nextGame(player.id), await api.challenge(lesson.id)];
    const [{ copyId }] = (await api.classOverview(...made.owner)).lessons;
    for (const secret of [made.id, made.ownerToken, copyId, heron.code, heron.key, "Heron"])
      expect(JSON.stringify(seen)).not.toContain(secret);
    expect(seen[2]).toMatchObject({ pupilsOnly: true, standings: false });
    expect(await refusal(api.standings(lesson.id))).toBe("standings_hidden");

    for (const held of [otter.code, player.id, lesson.id]) {
      const calls = [
        api.classOverview(made.id, held),
        api.classResults(made.id, held),
        api.editClass(made.id, held, { pupils: [] }),
        api.deleteClass(made.id, held),
        api.replaceLink(made.id, held),
        api.replaceCard(made.id, heron.key, held),
        api.createLesson(made.id, held, {}),
        api.createRevision(made.id, held),
        api.results(lesson.id, held),
        api.challengeSource(lesson.id, held),
        api.deleteChallenge(lesson.id, held),
      ];
      expect(new Set(await Promise.all(calls.map(refusal)))).toEqual(new Set(["wrong_token"]));
      expect(await refusal(api.classNames(held))).toBe("class_not_found");
      expect(await refusal(api.lessonCopy(held))).toBe("challenge_not_found");
    }
    const other = await api.createLesson(...made.owner, { entries: ENTRIES });
    await api.enterLesson(heron.code, other.id);
    expect(await refusal(api.player(other.id + theirs.id.slice(other.id.length)))).toBe("player_not_found");
    expect(await api.lessonCopy(copyId)).toEqual(await api.challengeSource(lesson.id, made.ownerToken));
  });

  test.each([{ entries: ENTRIES }, { list: "easy" }])("nobody else plays a lesson of %o", async (body) => {
    const { api } = server;
    const [{ lesson, ownerToken }, other] = [
      await openClass(server, ["Otter"], body),
      await openClass(server),
    ];
    const calls = [
      api.createPlayer(lesson.id, { name: "Otter", ifKnown: "same" }),
      api.createGame({ challenge: lesson.id }),
      api.createGame({ challenge: lesson.id }, other.ownerToken),
      api.createRoom({ challenge: lesson.id }),
      api.enterLesson(other.pupils[0].code, lesson.id),
    ];
    expect(await Promise.all(calls.map(refusal))).toEqual(calls.map(() => "pupils_only"));
    await api.resign((await api.createGame({ challenge: lesson.id }, ownerToken)).id);
    expect((await api.results(lesson.id, ownerToken)).players).toEqual([]);
  });

  test.each(["card", "link"])(
    "a new %s shuts out whoever had the old one, and loses nothing",
    async (what) => {
      const { api } = server;
      const made = await openClass(server);
      const { lesson, pupils, ownerToken } = made;
      const [{ code }] = pupils;
      const player = await api.enterLesson(code, lesson.id);
      const finished = await api.resign((await api.nextGame(player.id)).id);
      const game = await api.guess((await api.nextGame(player.id)).id, { letter: "z" });

      const replace = (key) =>
        what === "card"
          ? api.replaceCard(made.id, pupils[0].key, ownerToken, key)
          : api.replaceLink(made.id, ownerToken, key);
      const after = await replace("first");
      expect(await replace("first")).toEqual(after);
      const old = [api.pupil(code), api.player(player.id), api.resign(game.id), api.classNames(made.id)];
      expect(await Promise.all(old.map(refusal))).toEqual([
        "pupil_not_found",
        "player_not_found",
        "game_not_found",
        what === "card" ? "accepted" : "class_not_found",
      ]);
      expect(await refusal(api.game(finished.id))).toBe("game_not_found");
      const others = pupils.slice(1).map((pupil) => refusal(api.pupil(pupil.code)));
      expect(await Promise.all(others)).toEqual(
        Array(2).fill(what === "card" ? "accepted" : "pupil_not_found"),
      );
      expect((await api.classOverview(...made.owner)).id).toBe(after.id);

      const again = await api.enterLesson(after.pupils[0].code, lesson.id);
      expect(await api.nextGame(again.id)).toMatchObject({
        clue: game.clue,
        wrong: ["z"],
        player: { played: 1 },
      });
      await playAs(server, (await api.classNames(after.id)).pupils[0], lesson);
      expect((await scoresOf(made))[0]).toEqual([67]);
    },
  );

  test("trying codes is limited, and a school plays on beside the guesser", async () => {
    const names = Array.from({ length: 100 }, (_, nth) => `Pupil ${nth}`);
    const [aimedAt, nextDoor] = [await openClass(server), await openClass(server, names)];
    const statusOf = async ({ code }, address = "192.0.2.7") =>
      (await server.call("GET", `/pupils/${code}`, undefined, { "CF-Connecting-IP": address })).status;
    const [present, late] = aimedAt.pupils;
    expect(await statusOf(present)).toBe(200);
    const mistyped = () => ({ code: present.code.slice(0, 5) + randomCode(11) });
    // Each of 35 children mistypes three ways, and presses twice on each.
    const slips = Array.from({ length: 3 * 35 }, mistyped);
    for (const _ of [1, 2])
      expect(new Set(await Promise.all(slips.map((slip) => statusOf(slip))))).toEqual(new Set([404]));
    let wrong = slips.length;
    // The local limiter's minute may begin again once.
    while (wrong < 400 && (await statusOf(mistyped())) === 404) wrong++;
    expect(wrong).toBeLessThanOrEqual(320);
    expect([await statusOf(present), await statusOf(late), await statusOf(late, "192.0.2.8")]).toEqual([
      200, 429, 200,
    ]);
    expect(new Set(await Promise.all(nextDoor.pupils.map((pupil) => statusOf(pupil))))).toEqual(
      new Set([200]),
    );
  });
});

describe("the list", () => {
  test("takes namesakes, and names that the filter refuses", async () => {
    const { api } = server;
    const made = await openClass(server, ["Sam", " sam", "Sam (2)", "Dick\nArse"]);
    expect(made.pupils.map(({ name, label = name }) => label)).toEqual([
      "Sam",
      "sam (2)",
      "Sam (2) (2)",
      "Dick Arse",
    ]);
    const { pupils } = await api.editClass(...made.owner, { pupils: listOf(made.pupils).reverse() });
    expect(pupils).toEqual(made.pupils.toReversed());
    // The first Sam leaves, and the others go on answering to what their cards say.
    const rest = made.pupils.slice(1);
    expect((await api.editClass(...made.owner, { pupils: listOf(rest) })).pupils).toEqual(rest);
    expect((await api.enterLesson(rest[0].code, made.lesson.id)).name).toBe("sam (2)");
  });

  test("adds a pupil once, though the edit is sent again after another", async () => {
    const { api } = server;
    const made = await openClass(server, ["Otter"]);
    const edit = { pupils: [...listOf(made.pupils), { name: "Newt" }, { name: "Wren" }] };
    const send = (etag) => api.editClass(...made.owner, edit, etag, "one-key-for-every-try");
    const [first, twin] = await Promise.all([send(made.etag), send(made.etag)]);
    expect(twin).toEqual(first);
    const later = await api.editClass(...made.owner, { pupils: [...listOf(first.pupils), { name: "Vole" }] });
    expect(later.pupils.map(({ name }) => name)).toEqual(["Otter", "Newt", "Wren", "Vole"]);
    expect([await send(made.etag), await send()]).toEqual([later, later]);

    const remove = () => api.editClass(...made.owner, { pupils: listOf(made.pupils) }, undefined, "remove");
    const removed = await remove();
    expect(await send()).toEqual(removed);
    const last = await api.editClass(...made.owner, { pupils: [...listOf(made.pupils), { name: "Mole" }] });
    expect(await remove()).toEqual(last);
  });

  test("renames, adds and erases, and refuses an edit that would lose something", async () => {
    const { api } = server;
    const made = await openClass(server);
    const {
      owner,
      lesson,
      pupils: [otter, heron],
    } = made;
    await playAs(server, otter, lesson);
    const gone = await api.enterLesson(heron.code, lesson.id);
    const games = [await api.resign((await api.nextGame(gone.id)).id), await api.nextGame(gone.id)];

    for (const pupils of [[{ key: "nobody", name: "A" }], listOf([otter, otter]), [{ name: " \u200b" }]])
      expect(await refusal(api.editClass(...owner, { pupils }))).toBe("invalid_field");
    const pupils = [{ key: otter.key, name: "Otter B" }, { name: "Newt" }];
    await api.editClass(...owner, { pupils }, made.etag);
    expect(await refusal(api.editClass(...owner, { pupils: [] }, made.etag))).toBe("changed");
    await api.editClass(...owner, { display: { abcKeys: true } });

    expect(await api.pupil(otter.code)).toMatchObject({
      name: "Otter B",
      title: "Year 4",
      display: { abcKeys: true, smallLetters: false },
    });
    expect(await scoresOf(made)).toEqual([[100], [null]]);
    expect((await api.results(lesson.id, made.ownerToken)).players).toMatchObject([{ name: "Otter B" }]);
    expect(await refusal(api.renamePlayer(lesson.id, otter.key, made.ownerToken, "X"))).toBe("invalid_field");
    const rows = await stored(made);
    for (const trace of [
      "Heron",
      heron.key,
      heron.code,
      ...games.map(({ id }) => id.slice(lesson.id.length)),
    ])
      expect(rows).not.toContain(trace);
    expect(rows.match(/Otter/g)).toHaveLength(1);
  });

  test("ends at 200 pupils and 200 lessons, whose grid is still one call", async () => {
    const { api } = server;
    const names = Array(MAX_PUPILS + 1).fill("Ω".repeat(40));
    const full = (of) => ({ code: "class_full", problem: { values: { limit: 200, of } } });
    await expect(api.createClass({ names })).rejects.toMatchObject(full("pupils"));
    const made = await openClass(server, names.slice(1));
    const adds = Array.from({ length: MAX_CLASS_LESSONS }, () =>
      api.createLesson(...made.owner, { entries: ENTRIES }),
    );
    const refused = (await Promise.allSettled(adds)).flatMap(({ reason }) => reason ?? []);
    expect(refused).toMatchObject([full("lessons")]);

    await probe.evict(...objectOf(made));
    await probe.takeCalls();
    expect((await api.classOverview(...made.owner)).lessons).toHaveLength(MAX_CLASS_LESSONS);
    expect(await probe.takeCalls()).toEqual(["CLASSES.overview"]);
    const { rowsRead } = await probe.read(...objectOf(made));
    expect(rowsRead).toBeLessThan(4 * MAX_CLASS_LESSONS);
    await api.pupil(made.pupils[0].code);
    expect((await probe.read(...objectOf(made))).rowsRead).toBe(rowsRead);
  });
});

describe("a lesson played live", () => {
  async function openRace({ lesson, ownerToken }, pupils) {
    const { api } = server;
    const room = await api.createRoom({ challenge: lesson.id, style: "race", seconds: null }, ownerToken);
    const enter = async ({ code }) => seat(server, room.code, (await api.enterRoom(code, room.code)).token);
    const [owner, members] = [
      await seat(server, room.code, room.ownerToken),
      await Promise.all(pupils.map(enter)),
    ];
    owner.send("start");
    await everyone({ owner, members }, inPhase("playing"));
    return { code: room.code, owner, members };
  }
  const finish = async (member) => {
    member.send("guess", { word: member.state.game.clue.split("'")[0] });
    await member.until(({ game }) => game.status === "won");
  };

  test("takes only its pupils, and marks the right ones, who go on at home", async () => {
    const { api } = server;
    const [made, other] = [await openClass(server, ["Dick Arse", "Sam", "Sam"]), await openClass(server)];
    const { code, owner, members } = await openRace(made, [made.pupils[0], made.pupils[2]]);
    expect(await api.enterRoom(made.pupils[2].code, code)).toEqual({
      name: "Sam (2)",
      token: members[1].token,
    });
    expect((await api.room(code)).pupilsOnly).toBe(true);
    const strangers = [api.joinRoom(code, "Sam"), api.enterRoom(other.pupils[0].code, code)];
    expect(await Promise.all(strangers.map(refusal))).toEqual(["pupils_only", "pupils_only"]);

    await finish(members[1]);
    owner.send("next");
    await expect
      .poll(() => scoresOf(made), { interval: 20, timeout: 30_000 })
      .toEqual([[null], [null], [33]]);
    await members[0].until(inPhase("between"));
    expect(members[0].texts.join()).not.toContain("Sam");
    await playAs(server, made.pupils[2], made.lesson);
    expect((await api.results(made.lesson.id, made.ownerToken)).players).toMatchObject([
      { key: made.pupils[2].key, name: "Sam (2)", score: 100, live: true, games: { length: 3 } },
    ]);
  });

  test("leaves no pupil to finish at home a word that they have raced", async () => {
    const { api } = server;
    const made = await openClass(server, ["Otter"], { entries: [ENTRIES[0]] });
    const goOn = async () => api.nextGame((await api.enterLesson(made.pupils[0].code, made.lesson.id)).id);
    await api.guess((await goOn()).id, { letter: "z" });
    await finish((await openRace(made, made.pupils)).members[0]);
    await expect.poll(() => scoresOf(made), { interval: 20, timeout: 30_000 }).toEqual([[100]]);
    await api.editChallenge(made.lesson.id, made.ownerToken, { entries: ENTRIES.slice(0, 2) });
    expect(await goOn()).toMatchObject({ clue: ENTRIES[1].clue, wrong: [] });
  });

  test("nor a word that a cheating host could still switch to one that they have raced", async () => {
    const { api } = server;
    const words = ["cat", "dog"];
    // With a seed both pupils' hosts hold the same word, so one of them races the other.
    const lesson = { entries: words.map((word) => ({ word })), mode: "helpful", seed: 1 };
    const made = await openClass(server, ["Otter", "Heron"], lesson);
    const goOn = async ({ code }) => api.nextGame((await api.enterLesson(code, made.lesson.id)).id);
    for (const pupil of made.pupils) await api.guess((await goOn(pupil)).id, { letter: "z" });
    const { members } = await openRace(made, made.pupils);
    for (const [at, member] of members.entries()) member.send("guess", { word: words[at] });
    await expect.poll(() => scoresOf(made), { interval: 20, timeout: 30_000 }).toEqual([[50], [50]]);
    for (const [at, pupil] of made.pupils.entries())
      expect((await api.guess((await goOn(pupil)).id, { word: words[at] })).status).toBe("playing");
  });

  test("forgets a pupil who is left out, a lost card, and a class that is deleted", async () => {
    const { api } = server;
    const made = await openClass(server);
    const [otter, , wren] = made.pupils;
    const { code, owner, members } = await openRace(made, made.pupils);
    const inRoom = async () => JSON.stringify((await probe.read("ROOMS", code)).rows);
    await Promise.all(members.map(finish));
    await expect.poll(() => scoresOf(made), { interval: 20, timeout: 30_000 }).toEqual([[33], [33], [33]]);

    await api.editClass(...made.owner, { pupils: listOf([otter, wren]) });
    await members[1].closed;
    expect((await inRoom()) + (await stored(made))).not.toMatch(new RegExp(`Heron|${made.pupils[1].key}`));

    const { pupils } = await api.replaceCard(made.id, otter.key, made.ownerToken);
    expect((await members[0].error()).code).toBe("wrong_token");
    expect((await (await openSocket(server, code, members[0].token)).error()).code).toBe("wrong_token");
    expect((await api.enterRoom(pupils[0].code, code)).name).toBe("Otter");
    expect(await scoresOf(made)).toEqual([[33], [33]]);

    await api.deleteClass(...made.owner);
    await owner.until(({ challengeDeleted }) => challengeDeleted);
    expect(await inRoom()).not.toMatch(/Otter|Wren/);
    expect((await probe.read(...objectOf(made))).rows).toEqual({});
  });
});

test("a request that is sent again, or whose call is, makes one thing", async () => {
  const { api } = server;
  const [body, key] = [{ names: ["Otter"] }, crypto.randomUUID()];
  const made = await api.createClass(body, key);
  expect(await api.createClass(body, key)).toEqual(made);
  expect((await api.createClass({ names: ["Heron"] }, key)).ownerToken).not.toBe(made.ownerToken);

  const owner = [made.id, made.ownerToken];
  const add = () => api.createLesson(...owner, { entries: [...ENTRIES, { word: "42" }] }, key);
  const [lesson, twin] = await Promise.all([add(), add()]);
  expect([twin, await add()]).toEqual([lesson, lesson]);
  await playAs(server, made.pupils[0], lesson, { cat: "given-up" });
  const revision = await api.createRevision(...owner, {}, "revise");
  await playAs(server, made.pupils[0], revision);
  expect(await api.createRevision(...owner, {}, "revise")).toEqual(revision);

  await probe.setFaults([{ when: "after", retryable: true }]);
  const headers = { Authorization: `Bearer ${made.ownerToken}` };
  expect((await server.call("POST", `/classes/${made.id}/lessons`, { answer: "cat" }, headers)).status).toBe(
    201,
  );
  expect((await api.classResults(...owner)).lessons).toHaveLength(3);
});

describe("erasing", () => {
  /** Makes every time in a class older, and runs its alarm. */
  async function age(made, days) {
    const { rows } = await probe.read(...objectOf(made));
    const older = (json) => json.replace(/(?<=At":)\d{13}/g, (time) => Number(time) - days * DAY_MS);
    const aged = Object.fromEntries(Object.entries(rows).map(([key, json]) => [key, older(json)]));
    await probe.write(...objectOf(made), { rows: aged });
    await probe.evict(...objectOf(made));
    await probe.write(...objectOf(made), { alarm: Date.now() });
    const isDue = async () => ((await probe.read(...objectOf(made))).alarm ?? Infinity) <= Date.now();
    await expect.poll(isDue, { timeout: 60_000, interval: 20 }).toBe(false);
  }

  test("comes 180 days after the last use by a pupil or the owner, and not before for any mark", async () => {
    const { api } = server;
    const made = await openClass(server, ["Otter", "Heron", "Wren"]);
    const { lesson, pupils, ownerToken } = made;
    const player = await playAs(server, pupils[0], lesson);
    const begin = async ({ code }) => api.nextGame((await api.enterLesson(code, lesson.id)).id);
    const [guessed] = await Promise.all(pupils.slice(1).map(begin));
    await api.guess(guessed.id, { letter: "z" });
    expect(made.erasedOn).toBe(dateAt(expiryAfter(Date.now(), CLASS_DAYS)));
    const uses = [
      () => api.player(player.id),
      () => api.results(lesson.id, ownerToken),
      () => scoresOf(made),
    ];
    for (const use of uses) {
      await age(made, CLASS_DAYS - 1);
      await use();
    }
    expect(await scoresOf(made)).toEqual([[100], [0], [null]]);
    expect(await stored(made)).not.toContain("/games/");

    await age(made, CLASS_DAYS - 1);
    await api.challenge(lesson.id);
    await age(made, 3);
    await expect.poll(() => probe.read(...objectOf(made))).toMatchObject({ rows: {}, alarm: null });
    expect(await refusal(api.challenge(lesson.id))).toBe("challenge_not_found");
  });

  test.each(["its owner", "the admin"])("by %s leaves nothing, not even a game in progress", async (who) => {
    const { api } = server;
    const made = await openClass(server);
    const game = await api.nextGame((await api.enterLesson(made.pupils[0].code, made.lesson.id)).id);
    await api.deleteClass(made.id, who === "the admin" ? ADMIN : made.ownerToken);
    const calls = [api.resign(game.id), api.challenge(made.lesson.id), api.pupil(made.pupils[0].code)];
    expect(await Promise.all(calls.map(refusal))).toEqual([
      "game_not_found",
      "challenge_not_found",
      "pupil_not_found",
    ]);
    expect(await probe.read(...objectOf(made))).toMatchObject({ rows: {}, alarm: null });
  });

  test("by the ledger takes a large lesson, or a caller's classes, and its list opens no class", async () => {
    const { api } = server;
    const entries = Array.from({ length: 500 }, (_, nth) => ({
      word: [...String(nth)].map((digit) => "abcdefghij"[digit]).join(""),
      clue: "x".repeat(150),
    }));
    const made = await openClass(server, ["Otter"], { entries });
    expect((await api.storage(ADMIN)).things).toMatchObject([{ kind: "challenge", id: made.lesson.id }]);
    await api.purge(made.lesson.id, ADMIN);
    expect((await api.pupil(made.pupils[0].code)).lessons).toEqual([]);

    const body = { names: Array(MAX_PUPILS).fill("Ω".repeat(40)) };
    // Small things reach the ledger a megabyte at a time.
    const make = () => server.call("POST", "/classes", body, { "CF-Connecting-IP": "192.0.2.9" });
    const classes = await Promise.all(Array.from({ length: 20 }, make));
    const listed = (await api.storage(ADMIN)).callers.map(({ id }) => api.storage(ADMIN, { caller: id }));
    const { things } = (await Promise.all(listed)).find(({ things }) =>
      things.every(({ kind }) => kind === "class"),
    );
    const { id } = classes.find(({ body }) => body.id.slice(0, 5) === things[0].id).body;
    expect(await api.purge(things[0].caller, ADMIN)).toEqual({ purged: things.length, left: 0 });
    expect(await refusal(api.classNames(id))).toBe("class_not_found");
  });
});
