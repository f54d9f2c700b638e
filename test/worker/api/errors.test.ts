import { expect, test } from "vitest";
import { useServer } from "../../support/server.ts";

const server = useServer();

function expectProblem({ status, headers, body }, expected, code, cause) {
  expect(headers.get("Content-Type")).toBe("application/problem+json");
  expect(headers.get("Access-Control-Allow-Origin")).toBe("*");
  expect({ status, ...body }).toMatchObject({
    status: expected,
    code,
    detail: expect.stringContaining(cause),
  });
  expect(status).toBe(expected);
}

test.each([
  ['{"mode":', 400, "invalid_json", "not valid JSON"],
  ["[]", 422, "invalid_field", "JSON object"],
  ["null", 422, "invalid_field", "JSON object"],
  [{ colour: "red" }, 422, "unknown_field", '"colour"'],
  [{ start: { pattern: "___", wrongs: [] } }, 422, "unknown_field", '"start.wrongs"'],
  [{ mode: "kind" }, 422, "invalid_field", "normal, hurtful"],
  [{ list: "klingon" }, 404, "list_not_found", '"klingon"'],
  [{ length: 2 }, 422, "no_words_of_length", "3, 4, 5"],
  [{ length: 4.5 }, 422, "invalid_field", "integer"],
  [{ lives: 0 }, 422, "invalid_field", '"lives"'],
  [{ lives: "many" }, 422, "invalid_field", '1 to 99, null or "auto"'],
  [{ words: [] }, 422, "no_words", "word"],
  [{ words: ["cat", 3] }, 422, "invalid_field", '"words.1"'],
  [{ words: Array(5001).fill("a") }, 422, "invalid_field", "5000"],
  [{ words: ["cat"], list: "easy" }, 422, "conflicting_fields", '"list" or "words"'],
  [{ words: ["cat"], lang: "!" }, 422, "unsupported_language", '"!"'],
  [{ list: "easy", lang: "fr" }, 422, "conflicting_fields", '"lang"'],
  [{ mode: "mystery", xray: true }, 422, "conflicting_fields", '"xray"'],
  [{ reveal: 1, start: { pattern: "c__" } }, 422, "conflicting_fields", '"reveal"'],
  [{ reveal: 4 }, 422, "invalid_field", "at most 3"],
  [{ clue: "a pet" }, 422, "conflicting_fields", '"answer"'],
  [{ minLength: 5, length: 6 }, 422, "conflicting_fields", '"minLength"'],
  [{ minLength: 8, maxLength: 5 }, 422, "no_words_of_length", "8 to 5"],
  [{ answer: "a_b" }, 422, "invalid_word", '"_"'],
  [{ answer: "123" }, 422, "invalid_word", "no letters"],
  [{ answer: "" }, 422, "invalid_word", "no letters"],
  [{ answer: "cat", length: 4 }, 422, "conflicting_fields", '"length"'],
  [{ answer: "cat", start: { pattern: "d__" } }, 422, "conflicting_fields", '"start"'],
  [{ start: { pattern: "cat" } }, 422, "invalid_field", "nothing is left"],
  [{ start: { pattern: "qq_" } }, 422, "no_words_fit", '"qq_"'],
  [{ start: { pattern: "c__", wrong: ["c"] } }, 422, "contradictory_board", '"c"'],
  [{ challenge: "nope" }, 404, "challenge_not_found", '"nope"'],
  [{ challenge: "nope", lives: 3 }, 422, "conflicting_fields", '"lives"'],
  [{ after: "nope" }, 422, "invalid_after", "no such game"],
])("starting a game with %j is refused", async (body, status, code, cause) => {
  expectProblem(await server.call("POST", "/games", body), status, code, cause);
});

test.each([
  ["letter=e", 400, "invalid_json", "not valid JSON"],
  [Uint8Array.of(0x7b, 0xff), 400, "unreadable_body", "UTF-8"],
  [{}, 422, "invalid_field", '"letter" or "word"'],
  [{ letter: "e", word: "hello" }, 422, "conflicting_fields", '"letter" or "word"'],
  [{ letter: 5 }, 422, "invalid_field", '"letter"'],
  [{ letter: "" }, 422, "invalid_letter", "one letter"],
  [{ letter: "ab" }, 422, "invalid_letter", '"ab"'],
  [{ letter: "7" }, 422, "invalid_letter", '"7"'],
  [{ letter: "_" }, 422, "invalid_letter", '"_"'],
  [{ letter: "ж" }, 422, "invalid_letter", '"ж"'],
  [{ letter: "\u001b[2J" }, 422, "invalid_letter", "\\u001b"],
  [{ word: "he__o" }, 422, "invalid_word", '"_"'],
  [{ letter: "e", mode: "helpful" }, 403, "xray_required", '"xray"'],
])("the guess %j is refused, and costs nothing", async (body, status, code, cause) => {
  const game = await server.api.createGame({ length: 5 });
  expectProblem(await server.call("POST", `/games/${game.id}/guesses`, body), status, code, cause);
  expect(await server.api.game(game.id)).toEqual(game);
});

test.each([
  ["GET", "/games/nope", 404, "game_not_found", "No game"],
  ["POST", "/games/nope/resign", 404, "game_not_found", "No game"],
  ["GET", "/lists/nope", 404, "list_not_found", "everyday"],
  ["GET", "/lists/easy/words?length=40", 422, "no_words_of_length", "3, 4, 5"],
  ["GET", "/lists/easy/words?length=five", 422, "invalid_field", '"length"'],
  ["GET", "/nope", 404, "not_found", "/docs"],
  ["PUT", "/games", 405, "method_not_allowed", "POST"],
])("%s %s is refused", async (method, path, status, code, cause) => {
  expectProblem(await server.call(method, path), status, code, cause);
});

test.each(["application/x-www-form-urlencoded", "text/plain", "multipart/form-data"])(
  "JSON is read when sent as %s",
  async (type) => {
    const { body } = await server.call("POST", "/games", '{"length":4}', { "Content-Type": type });
    expect(body.length).toBe(4);
  },
);
