/** Guesses that the server has not answered yet, kept so that a reload loses none. A repeat is free. */

import type { Guess } from "../../engine/rules/types.ts";
import { createStore, fieldsOf, isText, itemsOf } from "../storage/store.ts";

interface Unsent {
  version: 1;
  guesses: { game: string; guess: Guess }[];
}

const KEPT = 100;

const store = createStore(
  "unsent",
  (raw): Unsent => ({
    version: 1,
    guesses: itemsOf(raw.guesses)
      .map(fieldsOf)
      .flatMap(({ game, guess }) => (isText(game) ? [{ game, guess: fieldsOf(guess) }] : [])),
  }),
);

export const unsentGuesses = (id: string): Guess[] =>
  store.read().guesses.flatMap(({ game, guess }) => (game === id ? [guess] : []));

/** Keeps a guess until the function that this returns is called. */
export function keepUnsent(game: string, guess: Guess): () => void {
  const entry = { game, guess };
  const others = ({ guesses }: Unsent): Unsent["guesses"] =>
    guesses.filter((each) => JSON.stringify(each) !== JSON.stringify(entry));
  store.update((value) => (value.guesses = [...others(value), entry].slice(-KEPT)));
  return () => store.update((value) => (value.guesses = others(value)));
}
