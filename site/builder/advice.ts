import type { List } from "../../protocol/schemas/list-schemas.ts";
import * as t from "../messages/index.ts";

/** With fewer words of its own length than this, a word leaves the host hardly anywhere to go. */
const ROOM_TO_CHEAT = 10;

/** A warning when a list is too small for the host to cheat with. It can swap only words of one length. */
export function sizeAdvice({ count, lengths }: Pick<List, "count" | "lengths">): string | undefined {
  const cramped = lengths.reduce((sum, each) => sum + (each.count < ROOM_TO_CHEAT ? each.count : 0), 0);
  if (cramped * 2 <= count) return undefined;
  return lengths.every((each) => each.count === 1) ? t.builder.cannotCheat : t.builder.canHardlyCheat;
}
