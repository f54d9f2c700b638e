import { createStore, type Fields, fieldsOf, isText, itemsOf } from "./store.ts";

/** A game that this browser has played. */
export interface KnownGame {
  id: string;
  /** The challenge's id, or `free` for a game on the player's own settings. */
  slot: string;
  /** The player's date when it began. */
  begun: string;
  /** Whether it is over, and in the statistics. */
  counted: boolean;
  /** In a mystery game, what the player said when asked whether the host was cheating. */
  accused?: boolean;
}

interface Games {
  version: 1;
  /** Latest first. */
  games: KnownGame[];
}

export const FREE_PLAY = "free";
const KEPT = 200;

export function parseGames(raw: Fields): Games {
  const games = itemsOf(raw.games)
    .map(fieldsOf)
    .flatMap(({ id, slot, begun, counted, accused }) =>
      isText(id) && isText(slot) && isText(begun)
        ? [{ id, slot, begun, counted: counted === true, ...(typeof accused === "boolean" && { accused }) }]
        : [],
    );
  return { version: 1, games };
}

const store = createStore("games", parseGames);

export const knownGame = (id: string): KnownGame | undefined =>
  store.read().games.find((game) => game.id === id);

export const latestGame = (slot: string): KnownGame | undefined =>
  store.read().games.find((game) => game.slot === slot);

export function rememberGame(id: string, slot: string, begun: string): void {
  store.update((value) => {
    value.games = [{ id, slot, begun, counted: false }, ...value.games].slice(0, KEPT);
  });
}

export function markGame(id: string, marks: Partial<KnownGame>): void {
  store.update(({ games }) => Object.assign(games.find((game) => game.id === id) ?? {}, marks));
}
