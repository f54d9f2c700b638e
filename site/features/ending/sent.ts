/** The last challenge sent to a friend, so that a reload finds its link and the next one has the sender's name. */

import * as v from "valibot";
import { version } from "../../lib/schemas.ts";
import { createStore } from "../../lib/store.ts";

const field = v.fallback(v.string(), "");

export const parseSent = v.parser(
  v.object({ version: version(1), name: field, game: field, challenge: field }),
);

export const sentStore = createStore("sent", parseSent);
