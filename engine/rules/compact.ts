/** A smaller form of a game's record, for where many games share their storage. */
import { type GameRecord, statusOf, type Turn } from "./record.ts";

export interface CompactRecord extends Omit<GameRecord, "turns"> {
  /** Each has only the fields that differ from the turn before. */
  turns: Partial<Turn>[];
}

function beforeFirstTurn({ mode, opening: { pattern, possible, target } }: CompactRecord): Turn {
  return { kind: "letter", guess: "", mode, hit: false, pattern, possible, target };
}

function changesFrom(before: Turn, turn: Turn): Partial<Turn> {
  const isNew = ([field, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(before[field as keyof Turn]);
  return Object.fromEntries(Object.entries(turn).filter(isNew));
}

/** A finished game also loses what only a hint would need. */
export function compact(game: GameRecord): CompactRecord {
  const turns = game.turns.map((turn, at) => changesFrom(game.turns[at - 1] ?? beforeFirstTurn(game), turn));
  return { ...game, turns, ...(statusOf(game) !== "playing" && { book: undefined, hint: undefined }) };
}

export function expand(game: CompactRecord): GameRecord {
  const turns: Turn[] = [];
  for (const changes of game.turns) turns.push({ ...(turns.at(-1) ?? beforeFirstTurn(game)), ...changes });
  return { ...game, turns };
}
