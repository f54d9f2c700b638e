/** Games as plain text, for curl and the terminal. Words hold no control characters, so they print as they are. */
import { hasBestLetter } from "../rules/review-steps.ts";
import type { GameView, GuessOutcome, Par, Review, ReviewClue, ReviewTurn, Xray } from "../rules/types.ts";
import { clustersOf, withMarkHolders } from "../words/clusters.ts";
import { drawGallows } from "./gallows.ts";

/** A pattern with a space between its places. */
export const spaced = (pattern: string): string => clustersOf(withMarkHolders(pattern)).join(" ");

export function tellPar({ atLeast, atMost }: Par): string {
  return atLeast === atMost ? String(atMost) : `${atLeast} to ${atMost}`;
}

export function tellOutcome({ hit, repeated }: GuessOutcome): string {
  if (repeated) return "You have guessed that already. It costs nothing.";
  return hit ? "Hit!" : "Miss.";
}

export function tellResult({ status, answer, definition }: GameView): string {
  // The result comes last, where scripts look for it.
  return `${definition ? `Meaning, from WordNet: ${definition}\n` : ""}You ${status}. The word was: ${answer}`;
}

/** The gallows, with the board and the score beside it. */
export function drawBoard(game: GameView): string {
  const lives = game.lives === null ? "no limit" : `${game.livesLeft} of ${game.lives}`;
  const beside = [
    game.clue ? `Clue: ${game.clue}` : "",
    spaced(game.pattern),
    "",
    `Wrong: ${[...game.wrong, ...game.wrongWords].join(" ") || "none"}`,
    `Lives: ${lives}${game.par ? ` (par ${tellPar(game.par)})` : ""}`,
    `Host:  ${game.mode}`,
    game.possible === undefined ? "" : `Words: ${game.possible} possible`,
  ];
  return drawGallows(game.misses, game.lives)
    .map((line, row) => `${line}    ${beside[row]}`.trimEnd())
    .join("\n");
}

/** The board, and the result below it once there is one. */
export function drawGame(game: GameView): string {
  return game.status === "playing" ? drawBoard(game) : `${drawBoard(game)}\n\n${tellResult(game)}`;
}

export function drawXray({ target, possible, words, families = [] }: Xray): string {
  const more = possible > words.length ? " ..." : "";
  return [
    `Target: ${target}`,
    `Possible (${possible}): ${words.join(", ")}${more}`,
    ...families.map(
      ({ pattern, count, examples }) =>
        `${spaced(pattern)} ${String(count).padStart(6)}  ${examples.join(", ")}`,
    ),
  ].join("\n");
}

function tellSwitch({ dodged, held, target }: ReviewClue | ReviewTurn): string {
  return dodged ? `, switched from ${held} to ${target}` : "";
}

export function drawReview(review: Review): string {
  const { answer, mode, misses, switches, asked, opening, turns } = review;
  const guessWidth = Math.max(1, ...turns.map(({ guess }) => guess.length));
  const lines = turns.map((turn, at) => {
    const outcome = `${turn.guess.padEnd(guessWidth)} ${turn.hit ? "hit " : "miss"}  ${spaced(turn.pattern)}`;
    const best = hasBestLetter(review, at) ? `, best was ${turn.best}` : "";
    const host = turn.mode === mode ? "" : `, answered by ${turn.mode}`;
    return `${outcome} ${String(turn.possible).padStart(6)} left${best}${host}${tellSwitch(turn)}`;
  });
  if (asked) lines.splice(asked.turn, 0, `Asked for the clue: ${asked.possible} left${tellSwitch(asked)}`);
  return [
    `The host was ${mode}. It began with ${opening.target}, of ${opening.possible} possible.`,
    ...lines,
    `Switches: ${switches}.`,
    `The word was ${answer}. Misses: ${misses}, against a par of ${tellPar(opening.par)}.`,
  ].join("\n");
}
