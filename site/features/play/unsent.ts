/** Guesses that the server has not answered yet, kept so that a reload loses none. */

import * as v from "valibot";
import type { Guess } from "../../../engine/rules/types.ts";
import { anObject, listOf, text, version } from "../../lib/schemas.ts";
import { createStore } from "../../lib/store.ts";

const KEPT = 100;

export const parseUnsent = v.parser(
  v.object({ version: version(1), guesses: listOf(v.object({ game: text, guess: anObject<Guess>() })) }),
);
type Unsent = ReturnType<typeof parseUnsent>;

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
