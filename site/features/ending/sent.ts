/** The last challenge sent to a friend, so that a reload finds its link and the next one has the sender's name. */

import { createStore, type Fields, isText } from "../../lib/store.ts";

interface Sent {
  version: 1;
  name: string;
  game: string;
  challenge: string;
}

const textOf = (value: unknown): string => (isText(value) ? value : "");

export const parseSent = (raw: Fields): Sent => ({
  version: 1,
  name: textOf(raw.name),
  game: textOf(raw.game),
  challenge: textOf(raw.challenge),
});

export const sentStore = createStore("sent", parseSent);
