import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { classOf } from "../../../../protocol/class-ids.ts";
import { DEFAULT_GAME } from "../../../../protocol/default-game.ts";
import { openClass } from "../../../support/class.ts";
import { builtInWords } from "../../../support/engine.ts";
import { atTurn, everyone, startRoom } from "../../../support/room.ts";

const FARM = [
  { word: "cow", clue: "a mammal" },
  { word: "pig", clue: "a mammal" },
  { word: "hen", clue: "a bird" },
  { word: "goose" },
];
const ANIMALS = ["badger", "beaver", "donkey", "monkey", "rabbit", "walrus", "cat", "sea lion"];

/**
 * One recipe for each kind of thing that is stored. Each gives the `games`, `lists` and `challenges` to freeze, as
 * they were created, with any `players`, `classes` and `rooms`. `kv` is a part of the key of a value in KV to freeze, and `reads`
 * has more paths whose answers must not change. `ledger` freezes the storage budget's rows.
 */
export function samplesFrom(server, probe) {
  const { api } = server;
  async function begun(settings, letters = "ez") {
    const game = await api.createGame({ seed: settings.challenge ? undefined : 1, ...settings });
    for (const letter of letters) await api.guess(game.id, { letter });
    return game;
  }
  const upload = () => api.uploadList(ANIMALS.join("\n"), { name: "Animals" });
  const game = async (...given) => ({ games: [await begun(...given)] });

  return {
    "game-built-in": () => game({ length: 7 }),
    "game-ruthless": () => game({ list: "easy", length: 8, mode: "ruthless" }),
    "game-mystery": () => game({ list: "full", length: 12, mode: "mystery", lives: null }),
    "game-from-a-board": () => game({ start: { pattern: "_a___", wrong: "st" }, mode: "evil", xray: true }),
    "game-lost": () => game({ length: 4, mode: "evil", lives: 2 }),
    "game-inline-with-unlisted-answer": () => game({ words: ANIMALS, answer: "Wombat", lives: null }),
    "game-in-spanish": () => game({ words: ["señor", "árbol", "cañón", "papás"], lang: "es" }, "ña"),

    "game-default": () => game(DEFAULT_GAME),
    "game-with-alphabetical-ties": () => game({ words: ["xxee", "exxx"], ties: "alphabetical" }, "e"),
    "game-in-hausa": () => game({ words: ["ɗaki", "ƙasa", "ɓera"], lang: "ha" }, "ƙ"),

    async "game-branch"() {
      const first = await api.resign((await begun(DEFAULT_GAME)).id);
      return { games: [await api.branch(first.id, 1)] };
    },

    async "game-won-by-word"() {
      const won = await begun({ answer: "secret" });
      for (const word of ["helmet", "secret"]) await api.guess(won.id, { word });
      return { games: [won] };
    },

    async "game-with-its-own-book"() {
      const words = builtInWords("easy", 4).slice(0, 150);
      const hinted = await begun({ words, maxHints: 30, showCount: true }, "");
      await api.hint(hinted.id);
      const { book } = JSON.parse((await probe.read("GAMES", hinted.id)).rows.record).record;
      assert(Object.keys(book).length > 0, "These words no longer need a book");
      return { games: [hinted] };
    },

    async "games-in-a-chain"() {
      const settings = { words: ["cat", "dog", "hen"], mode: "normal" };
      const first = await api.resign((await begun(settings, "")).id);
      const second = await api.resign((await begun({ ...settings, after: first.id }, "")).id);
      const [answer] = settings.words.filter((word) => word !== first.answer && word !== second.answer);
      return { games: [second], next: { settings: { ...settings, after: second.id }, answer } };
    },

    async "list-with-a-game"() {
      const list = await upload();
      return { lists: [list], ...(await game({ list: list.id, length: 6 })) };
    },

    async "list-deleted-with-a-game"() {
      const list = await upload();
      const games = [await begun({ list: list.id, length: 6 })];
      const challenges = [await api.createChallenge({ list: list.id })];
      await api.deleteList(list.id, list.deleteToken);
      return { lists: [list], games, challenges };
    },

    // The list's object is left out, so the game can get its words only from KV.
    async "kv-value"() {
      const list = await upload();
      return { kv: list.id, ...(await game({ list: list.id, length: 6 })) };
    },

    async challenges() {
      const list = await upload();
      const challenges = [
        await api.createChallenge({ title: "For you", answer: "secret", lives: 20 }),
        await api.createChallenge({ words: ANIMALS, mode: "helpful", conceal: true }),
        await api.createChallenge({ list: list.id, length: 6 }),
      ];
      return { lists: [list], challenges, ...(await game({ challenge: challenges[1].id })) };
    },

    async "ledger-with-a-large-game"() {
      return { ledger: true, ...(await game({ words: builtInWords("full", 12).slice(0, 5000) })) };
    },

    async "daily-puzzle"() {
      const daily = await api.daily("2026-12-01");
      const { letter } = await api.solve({ pattern: daily.start.pattern });
      await api.resign((await api.createGame({ challenge: daily.id })).id);
      // A game does not wait for its report.
      while ((await api.dailySummary("2026-12-01")).played === 0) await sleep(50);
      const reads = ["/daily/2026-12-01/summary"];
      return { challenges: [daily], reads, ...(await game({ challenge: daily.id }, letter)) };
    },

    // The puzzle's object is left out, so the game can get it only from KV.
    async "kv-daily"() {
      return {
        kv: "daily/2026-12-02",
        reads: ["/daily/2026-12-02"],
        ...(await game({ challenge: "daily-2026-12-02" }, "")),
      };
    },

    async "lesson-with-players"() {
      const settings = {
        entries: FARM,
        clues: "on-request",
        standings: true,
        picture: "balloons",
        locale: "es",
      };
      const lesson = await api.createChallenge(settings);
      const players = [
        await api.createPlayer(lesson.id, { name: "Otter" }),
        await api.createPlayer(lesson.id),
      ];
      await api.resign((await api.nextGame(players[0].id)).id);
      const current = await api.nextGame(players[0].id);
      if (current.clueOnRequest) await api.clue(current.id);
      await api.guess(current.id, { letter: "z" });
      const reads = [...players.map(({ id }) => `/players/${id}`), `/challenges/${lesson.id}/standings`];
      return { challenges: [lesson], games: [current], players: players.map(({ id }) => id), reads };
    },

    async "lesson-edited-in-mid-word"() {
      const rules = { clues: "on-request", mode: "hurtful" };
      const lesson = await api.createChallenge({ ...rules, entries: FARM, length: 3 });
      const player = await api.createPlayer(lesson.id);
      const finished = await api.nextGame(player.id);
      for (const letter of "zo") await api.guess(finished.id, { letter });
      await api.resign(finished.id);
      const games = [finished, await api.nextGame(player.id), await begun({ challenge: lesson.id }, "z")];
      await api.editChallenge(lesson.id, lesson.deleteToken, { ...rules, entries: FARM.slice(1) });
      return {
        challenges: [lesson],
        games,
        reads: [`/games/${finished.id}/review`, `/players/${player.id}`],
      };
    },

    async "lesson-said-with-accents"() {
      const entries = [{ word: "élève" }, { word: "fenêtre", clue: "window" }];
      const lesson = await api.createChallenge({ entries, lang: "fr", say: true, accents: "count" });
      const player = await api.createPlayer(lesson.id);
      const game = await api.nextGame(player.id);
      for (const letter of "éê") await api.guess(game.id, { letter });
      return { challenges: [lesson], games: [game], players: [player.id] };
    },

    async "lesson-deleted-in-mid-word"() {
      const lesson = await api.createChallenge({ entries: FARM });
      const games = [await begun({ challenge: lesson.id }, "z")];
      await api.deleteChallenge(lesson.id, lesson.deleteToken);
      return { challenges: [lesson], games };
    },

    async "dictionary-with-a-player"() {
      const challenge = await api.createChallenge({
        words: builtInWords("easy", 5).slice(0, 600),
        rounds: 3,
      });
      const player = await api.createPlayer(challenge.id);
      await api.resign((await api.nextGame(player.id)).id);
      const current = await api.nextGame(player.id);
      await api.guess(current.id, { letter: "e" });
      return { challenges: [challenge], games: [current], reads: [`/players/${player.id}`] };
    },

    async rematch() {
      const sent = await api.resign((await begun(DEFAULT_GAME)).id);
      const challenge = await api.createChallenge({ game: sent.id, name: "Otter" });
      return { challenges: [challenge], games: [sent], reads: [`/challenges/${challenge.id}/standings`] };
    },

    async "class-with-marks"() {
      const made = await openClass(server, ["Otter", "Otter", "Heron"], { entries: FARM });
      const { id, ownerToken, lesson } = made;
      const [{ key, code }] = made.pupils;
      const before = await api.enterLesson(code, lesson.id);
      await api.resign((await api.nextGame(before.id)).id);
      await api.guess((await api.nextGame(before.id)).id, { letter: "z" });
      await api.createRevision(id, ownerToken);
      const room = await api.createRoom({ challenge: lesson.id }, ownerToken);
      await api.enterRoom(made.pupils[2].code, room.code);
      const { pupils } = await api.replaceCard(id, key, ownerToken);
      const player = await api.enterLesson(pupils[0].code, lesson.id);
      const [{ copyId }] = (await api.classOverview(id, ownerToken)).lessons;
      const reads = [`/pupils/${pupils[0].code}`, `/players/${player.id}`, `/copies/${copyId}`];
      return { classes: [made], games: [await api.nextGame(player.id)], players: [player.id], reads };
    },

    async "class-edited-with-a-begun-pupil"() {
      const made = await openClass(server, ["Otter", "Heron"], { entries: FARM });
      const player = await api.enterLesson(made.pupils[0].code, made.lesson.id);
      await api.guess((await api.nextGame(player.id)).id, { letter: "z" });
      await api.editClass(...made.owner, { title: "Year 5" });
      // The alarm notes who has begun.
      const object = ["CLASSES", classOf(made.id)];
      await probe.write(...object, { alarm: Date.now() });
      while (!JSON.stringify((await probe.read(...object)).rows).includes("begun")) await sleep(100);
      return { classes: [made] };
    },

    async "room-vote"() {
      const room = await startRoom(server, { seconds: 600 }, ["Otter", "Heron", "Gone"]);
      room.owner.send("remove", { name: "Gone" });
      await room.members.pop().closed;
      const [letter] = [..."ea"].filter((each) => !room.owner.state.game.guessed.includes(each));
      for (const member of room.members) member.send("vote", { turn: 0, letter });
      await everyone(room, atTurn(1));
      return { rooms: [room] };
    },

    async "room-race-on-a-lesson"() {
      const room = await startRoom(server, { style: "race", play: { entries: FARM }, isOwned: true }, [
        "Otter",
        "Heron",
      ]);
      for (const letter of "cowpighens") room.members[0].send("guess", { letter });
      await room.members[0].until(({ game }) => game.status !== "playing");
      room.owner.send("next");
      room.owner.send("next");
      await everyone(room, ({ round }) => round === 2);
      await room.members[1].ask("guess", { letter: "z" });
      return { rooms: [room], challenges: [room.challenge] };
    },

    async "room-race-after-two-endings"() {
      const play = { words: ["bat", "cat", "hat"], mode: "helpful" };
      const room = await startRoom(server, { style: "race", play }, ["Otter", "Heron"]);
      for (const [at, word] of ["bat", "cat"].entries()) await room.members[at].ask("guess", { word });
      room.owner.send("next");
      await everyone(room, ({ round }) => round === 2);
      await room.members[1].ask("guess", { letter: "c" });
      return { rooms: [room], challenges: [room.challenge] };
    },
  };
}
