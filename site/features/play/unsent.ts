/** Guesses that the server has not answered yet, kept so that a reload loses none. */

import type { Guess } from "../../../engine/rules/types.ts";
import { createStore, type Fields, fieldsOf, isText, itemsOf } from "../../lib/store.ts";

interface Unsent {
  version: 1;
  guesses: { game: string; guess: Guess }[];
}

const KEPT = 100;

export const parseUnsent = (raw: Fields): Unsent => ({
  version: 1,
  guesses: itemsOf(raw.guesses)
    .map(fieldsOf)
    .flatMap(({ game, guess }) => (isText(game) ? [{ game, guess: fieldsOf(guess) }] : [])),
});

const store = createStore("unsent", parseUnsent);

/** Gives a game's guesses, and forgets them. */
export function takeUnsent(id: string): Guess[] {
  const own = store.read().guesses.filter(({ game }) => game === id);
  if (own.length) store.update((value) => (value.guesses = value.guesses.filter(({ game }) => game !== id)));
  return own.map(({ guess }) => guess);
}

/** Keeps a guess until the function that this returns is called. */
export function keepUnsent(game: string, guess: Guess): () => void {
  const entry = { game, guess };
  const others = ({ guesses }: Unsent): Unsent["guesses"] =>
    guesses.filter((each) => JSON.stringify(each) !== JSON.stringify(entry));
  store.update((value) => (value.guesses = [...others(value), entry].slice(-KEPT)));
  return () => store.update((value) => (value.guesses = others(value)));
}
