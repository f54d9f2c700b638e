import assert from "node:assert/strict";
import { replay } from "./replay.ts";

const MAY_BE_REFUSED = { guess: ["game_over", "word_does_not_fit"], hint: ["game_over"] };

function checkView(view, board, { mode, resigned }) {
  const { possible, ...shown } = board;
  for (const [field, value] of Object.entries(shown)) assert.deepEqual(view[field], value, `Wrong ${field}`);
  if ("possible" in view) assert.equal(view.possible, possible);
  const status = !board.pattern.includes("_") ? "won" : board.livesLeft === 0 ? "lost" : "playing";
  assert(
    view.status === status || (resigned && status === "playing" && view.status === "lost"),
    "Wrong status",
  );
  assert.equal("answer" in view, view.status !== "playing", "The answer shows at the wrong time");
  if (mode !== "mystery" || view.status === "playing") assert.equal(view.mode, mode);
}

function checkGuess({ guess, status, body }, review) {
  const turn = review.turns.findIndex((each) => each.guess === guess);
  if (status !== 200) {
    assert.equal(turn, -1, `${guess} was refused, yet played`);
    return;
  }
  assert(turn >= 0 && turn < body.turns, `The acknowledged guess ${guess} was lost`);
  assert.equal(body.hit, review.turns[turn].hit);
  if (!body.repeated) assert.equal(body.turns, turn + 1, `${guess} was counted twice`);
}

/**
 * Checks every answer of a finished game against the one history that its review tells. An exchange is
 * `{ kind, guess, status, body, known }`, where `known` is the latest view that had arrived when it was sent.
 */
export function judge({ words, mode, exchanges, sent, review, resigned }) {
  const boards = replay(words, exchanges[0].body, review);
  for (const { guess } of review.turns) assert(sent.has(guess), `Nobody guessed ${guess}`);

  for (const exchange of exchanges) {
    const { kind, status, body, known } = exchange;
    if (kind === "guess") checkGuess(exchange, review);
    if (status >= 400)
      assert(MAY_BE_REFUSED[kind]?.includes(body.code), `A ${kind} was refused: ${body.detail}`);
    else if (kind === "hint") assert(!known.guessed.includes(body.letter), "A hint named a guessed letter");
    else {
      assert(body.turns < boards.length && body.turns >= (known?.turns ?? 0), "The game went back a turn");
      assert(body.hints >= (known?.hints ?? 0) && body.hints <= body.turns + 1, "Hints were miscounted");
      checkView(body, boards[body.turns], { mode, resigned });
      if (body.status !== "playing") {
        assert.deepEqual(
          [body.turns, body.answer, body.mode],
          [review.turns.length, review.answer, review.mode],
        );
      } else assert.notEqual(known?.status ?? "playing", "lost", "A finished game began again");
    }
  }
}
