/** What "You cheat" keeps in the browser, since the server stores nothing of it. */

import { createStore, type Fields, oneOf } from "../../lib/store.ts";
import { LENGTHS, parseRound, patternOf, type Round, USUAL_LENGTH } from "./round.ts";

export interface Kept {
  version: 1;
  aid: boolean;
  /** The length to offer first. */
  length: number;
  round?: Round;
}

export const parseKept = (raw: Fields): Kept => ({
  version: 1,
  aid: raw.aid !== false,
  length: oneOf(LENGTHS, raw.length, USUAL_LENGTH),
  round: parseRound(raw.round),
});

/** A new visit takes a shared link's length, and goes on only with an unfinished round of that length. */
export function onArrival({ round, ...kept }: Kept, asked: number): Kept {
  const length = oneOf(LENGTHS, asked, round?.length ?? kept.length);
  const goesOn = round?.length === length && !round.word && patternOf(round).includes("_");
  return { ...kept, length, round: goesOn ? round : undefined };
}

export const keptStore = createStore("cheat", parseKept);
