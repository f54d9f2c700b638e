import assert from "node:assert/strict";
import { builtInWords } from "../../../support/engine.ts";

const ANIMALS = ["badger", "beaver", "donkey", "monkey", "rabbit", "walrus", "cat", "sea lion"];

/**
 * One recipe for each kind of thing that is stored. Each gives the `games`, `lists` and `challenges` to freeze, as
 * they were created. `kv` names a list whose values in KV are to be frozen.
 */
export function samplesFrom(api, probe) {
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

    async "daily-puzzle"() {
      const daily = await api.daily("2026-12-01");
      const { letter } = await api.solve({ pattern: daily.start.pattern });
      return { challenges: [daily], ...(await game({ challenge: daily.id }, letter)) };
    },
  };
}
