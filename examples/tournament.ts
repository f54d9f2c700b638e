// Plays a simple bot against four hosts, in this process, with no server.
// Usage: npx tsx tournament.ts [games for each host]
import { createEngine, type Mode } from "cheating-hangman";

const LENGTH = 7;
const games = Number(process.argv[2] ?? 1000);
const engine = createEngine({ list: "easy" });
const everyWord = engine.words(LENGTH);

/** The first unguessed letter of some word that still fits. */
function chooseLetter(words: string[], guessed: string[]): string {
  const word = words[Math.floor(Math.random() * words.length)];
  return [...word].filter((letter) => !guessed.includes(letter))[0];
}

function missesAgainst(mode: Mode): number {
  const game = engine.createGame({ mode, length: LENGTH, lives: null });
  let words = everyWord;
  let view = game.view();
  while (view.status === "playing") {
    const letter = chooseLetter(words, view.guessed);
    view = game.guess({ letter });
    const cells = [...view.pattern];
    words = words.filter((word) => cells.every((cell, at) => (cell === letter) === (word[at] === letter)));
  }
  return view.misses;
}

for (const mode of ["helpful", "normal", "hurtful", "evil"] as const) {
  let misses = 0;
  for (let played = 0; played < games; played++) misses += missesAgainst(mode);
  console.log(`${mode.padEnd(8)} ${(misses / games).toFixed(2)} misses a game`);
}
