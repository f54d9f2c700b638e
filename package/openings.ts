import { LRUCache } from "lru-cache";
import type { Table } from "../engine/rules/moves.ts";
import { openGame, type Shelf } from "../engine/rules/opening.ts";
import type { GameRecord } from "../engine/rules/record.ts";
import type { Plan } from "../engine/rules/settings.ts";
import { orThrow } from "./refusals.ts";

const BOARDS_REMEMBERED = 500;
const NO_SEARCH = 0;

/**
 * Makes a function that opens games on one list, and searches each opening board only once. That search costs
 * far more than the rest of a game, and its par, book and automatic lives depend on the board alone.
 */
export function createOpener(): (plan: Plan, shelf: Shelf) => Table {
  const searched = new LRUCache<string, GameRecord>({ max: BOARDS_REMEMBERED });
  return (plan, shelf) => {
    const { game, position } = orThrow(openGame(plan, shelf, NO_SEARCH));
    const board = `${game.opening.pattern}\n${game.opening.wrong}`;
    const model = searched.get(board) ?? orThrow(openGame({ ...plan, lives: "auto" }, shelf)).game;
    searched.set(board, model);
    const { lives = "auto" } = plan;
    const opening = { ...game.opening, par: model.opening.par };
    return {
      position,
      game: { ...game, opening, book: model.book, lives: lives === "auto" ? model.lives : lives },
    };
  };
}
