import { describe, expect, test } from "vitest";
import { useServer } from "../../support/server.ts";

const server = useServer();

describe("hints", () => {
  test("following them beats ruthless within par", async () => {
    let game = await server.api.createGame({ mode: "ruthless", length: 7 });
    while (game.status === "playing") game = await server.api.guess(game.id, await nextHint(game.id));
    expect(game).toMatchObject({ status: "won", hints: game.turns });
    expect(game.misses).toBeLessThanOrEqual(game.par.atMost);
    await expect(server.api.hint(game.id)).rejects.toMatchObject({ code: "game_over" });
  });

  async function nextHint(id) {
    return { letter: (await server.api.hint(id)).letter };
  }

  test("one counts once a turn, up to maxHints", async () => {
    const { id } = await server.api.createGame({ length: 9, maxHints: 1 });
    const first = await server.api.hint(id);
    expect(await server.api.hint(id)).toEqual(first);
    expect(await server.api.guess(id, { letter: first.letter })).toMatchObject({ hints: 1 });
    await expect(server.api.hint(id)).rejects.toMatchObject({ status: 403, code: "no_hints_left" });
  });
});

describe("solve", () => {
  test("gives the words, the best letter and par", async () => {
    const words = ["heard", "hears", "heart", "heath", "beard"];
    expect(await server.api.solve({ words, pattern: "hea__", wrong: ["s"] })).toEqual({
      possible: 2,
      words: ["heard", "heart"],
      letter: "r",
      families: [{ pattern: "hear_", count: 2, hit: true, examples: ["heard", "heart"], chosen: true }],
      par: { atLeast: 1, atMost: 1 },
    });
    expect(
      await server.api.solve({ words, pattern: "hea__", wrong: "s", wrongWords: ["Heard"] }),
    ).toMatchObject({ words: ["heart"] });
  });

  test("an empty board has the list's own par", async () => {
    const { lengths } = await server.api.list("everyday");
    const { count, par } = lengths.find(({ length }) => length === 6);
    expect(await server.api.solve({ pattern: "______" })).toMatchObject({ possible: count, par });
  });

  test.each(["qq___", "_".repeat(50)])("no word fits %s", async (pattern) => {
    expect(await server.api.solve({ pattern })).toMatchObject({ possible: 0, words: [], letter: null });
  });

  test("a board that contradicts itself is told so", async () => {
    await expect(server.api.solve({ pattern: "_é_", wrong: ["E"] })).rejects.toMatchObject({
      code: "contradictory_board",
      message: expect.stringContaining("both shown"),
    });
  });
});

describe("the review", () => {
  test("tells each turn's families, dodge, best letter and cost", async () => {
    const { id } = await server.api.createGame({
      mode: "hurtful",
      words: ["heard", "hears", "heart"],
      answer: "heard",
    });
    await expect(server.api.review(id)).rejects.toMatchObject({ status: 409, code: "game_in_progress" });
    for (const guess of [{ letter: "z" }, { letter: "d" }, { word: "hears" }, { word: "heart" }])
      await server.api.guess(id, guess);

    const exactly = (misses) => ({ atLeast: misses, atMost: misses });
    expect(await server.api.review(id)).toMatchObject({
      answer: "heart",
      mode: "hurtful",
      misses: 3,
      opening: { pattern: "_____", possible: 3, target: "heard", par: exactly(2) },
      turns: [
        { guess: "z", hit: false, possible: 3, dodged: false, best: "a", par: exactly(2), cost: exactly(1) },
        {
          guess: "d",
          possible: 2,
          dodged: true,
          held: "heard",
          parAfter: exactly(1),
          cost: exactly(0),
          families: [
            { pattern: "_____", count: 2, examples: ["hears", "heart"], chosen: true },
            { pattern: "____d", count: 1, examples: ["heard"], chosen: false },
          ],
        },
        { guess: "hears", kind: "word", hit: false, possible: 1, familyCount: 2, cost: exactly(0) },
        { guess: "heart", hit: true, pattern: "heart", dodged: false, families: [{ chosen: true }] },
      ],
    });
  });

  test("its best letters are the hints, and a fair host never dodges", async () => {
    let game = await server.api.createGame({ mode: "normal", length: 8, seed: 3 });
    while (game.status === "playing")
      game = await server.api.guess(game.id, { letter: (await server.api.hint(game.id)).letter });
    const { turns } = await server.api.review(game.id);
    expect(turns.map(({ best }) => best)).toEqual(game.guessed);
    expect(turns.some(({ dodged }) => dodged)).toBe(false);
    for (const [at, turn] of turns.entries()) {
      const total = turn.families.reduce((sum, { count }) => sum + count, 0);
      if (at > 0) expect(total).toBe(turns[at - 1].possible);
      expect(turn.families.filter(({ chosen }) => chosen)).toMatchObject([
        { pattern: turn.pattern, count: turn.possible },
      ]);
    }
  });
});

test("a game shows its hint until the next guess", async () => {
  const { id } = await server.api.createGame({ words: ["fox"] });
  const { letter } = await server.api.hint(id);
  expect((await server.api.game(id)).hint).toBe(letter);
  expect(await server.api.guess(id, { letter: "z" })).not.toHaveProperty("hint");
});
