// Plays a game over the API, and asks the solver for each letter.
// Usage: npx tsx bot.ts [site]
import { createClient, type Game } from "cheating-hangman";

const api = createClient(process.argv[2] ?? "http://localhost:8787");

let game: Game = await api.createGame({ mode: "ruthless" });
while (game.status === "playing") {
  const { letter, possible } = await api.solve({ pattern: game.pattern, wrong: game.wrong });
  if (letter === null) throw new Error("No word fits the board");
  game = await api.guess(game.id, { letter });
  console.log(`${letter} ${game.pattern} (${possible} were possible)`);
}
console.log(`The bot ${game.status}. Misses: ${game.misses}. The word was ${game.answer}.`);
