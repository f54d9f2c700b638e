/** What "You cheat" keeps in the browser, since the server stores nothing of it. */

import * as v from "valibot";
import { maybe, version } from "../../lib/schemas.ts";
import { createStore } from "../../lib/store.ts";
import { LENGTHS, patternOf, type Round, storedRound, USUAL_LENGTH } from "./round.ts";

export interface Kept {
  version: 1;
  aid: boolean;
  /** The length to offer first. */
  length: number;
  round?: Round;
}

export const parseKept: (raw: object) => Kept = v.parser(
  v.object({
    version: version(1),
    aid: v.fallback(v.boolean(), true),
    length: v.fallback(v.picklist(LENGTHS), USUAL_LENGTH),
    round: maybe(storedRound),
  }),
);

/** A new visit takes a shared link's length, and goes on only with an unfinished round of that length. */
export function onArrival({ round, ...kept }: Kept, asked: number): Kept {
  const length = LENGTHS.includes(asked) ? asked : (round?.length ?? kept.length);
  const goesOn = round?.length === length && !round.word && patternOf(round).includes("_");
  return { ...kept, length, round: goesOn ? round : undefined };
}

const store = createStore("cheat", parseKept);

/** Gives a copy, since the page changes what it has read. */
export const keptStore = { ...store, read: (): Kept => structuredClone(store.read()) };
