import type { FamilyView, GameView, Guess } from "../../../engine/rules/types.ts";
import { drawBoard, drawXray, tellOutcome, tellResult } from "../../../engine/text/draw.ts";
import { lengthOf, tidy } from "../../../engine/words/spelling.ts";
import { ApiError } from "../../../protocol/send.ts";
import { drawFamilies } from "../families.ts";
import { GAME_HELP } from "../help.ts";
import { printable } from "../printable.ts";
import type { AnyGame } from "./game-starter.ts";
import type { Terminal } from "./terminal.ts";

const XRAY_WORDS = 8;

const markChosen = ({ chosen }: FamilyView): string => (chosen ? ">" : "");

/** A line is one word, unless it is single letters with spaces or commas between them. */
function guessesIn(line: string): Guess[] {
  const parts = tidy(line).split(/[ ,]+/).filter(Boolean);
  return parts.every((part) => lengthOf(part) === 1) ? parts.map((letter) => ({ letter })) : [{ word: line }];
}

/** Whether the guess was at fault, so that the game can go on. */
function isRefusedGuess(error: unknown): error is ApiError {
  return error instanceof ApiError && [403, 409, 413, 422].includes(error.status);
}

/** Plays one game to its end. It gives nothing if the player left first. */
export async function playRound(game: AnyGame, terminal: Terminal): Promise<GameView | undefined> {
  let seen: GameView = await game.view();

  async function show(view: GameView): Promise<void> {
    seen = view;
    terminal.say(`\n${drawBoard(view)}\n`);
    if (view.status !== "playing") terminal.say(tellResult(view), view.status === "won" ? "green" : "red");
    else if (view.xray) terminal.say(`${drawXray(await game.xray({ limit: XRAY_WORDS }))}\n`, "cyan");
  }

  async function guess(line: string): Promise<void> {
    for (const each of guessesIn(line)) {
      if (seen.status !== "playing") return;
      // Once the guess is made, its other families are gone.
      const { families } = seen.xray && each.letter ? await game.xray({ letter: each.letter, limit: 0 }) : {};
      const result = await game.guess(each);
      terminal.say(tellOutcome(result), result.repeated ? "yellow" : result.hit ? "green" : "red");
      if (result.repeated) continue;
      if (families)
        terminal.say(`Families of ${each.letter}:\n${drawFamilies(families, markChosen)}`, "cyan");
      await show(result);
    }
  }

  await show(seen);
  while (seen.status === "playing") {
    const line = (await terminal.ask("Guess: ")) ?? "/quit";
    const command = line.toLowerCase();
    if (command === "/quit") {
      terminal.say(`The word was: ${(await game.resign()).answer}`);
      return undefined;
    }
    try {
      if (command === "/hint" || command === "?") terminal.say(`Try ${(await game.hint()).letter}`, "cyan");
      else if (command === "/resign") await show(await game.resign());
      else if (command.startsWith("/")) terminal.say(GAME_HELP);
      else await guess(line);
    } catch (error) {
      if (!isRefusedGuess(error)) throw error;
      terminal.say(printable(error.message), "yellow");
      // Whoever else holds a server's game may have ended it.
      if (error.code === "game_over") await show(await game.view());
    }
  }
  return seen;
}
