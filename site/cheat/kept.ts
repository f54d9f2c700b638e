/** What "You cheat" keeps in the browser, since the server stores nothing of it. */

import { createStore, type Fields, oneOf } from "../storage/store.ts";
import { LENGTHS, parseRound, type Round, USUAL_LENGTH } from "./round.ts";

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

export const keptStore = createStore("cheat", parseKept);
