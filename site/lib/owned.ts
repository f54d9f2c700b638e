import * as v from "valibot";
import { isDate, localDate } from "./dates.ts";
import { PICTURES, type PictureName } from "./pictures.ts";
import { count, listOf, maybe, text, version } from "./schemas.ts";
import { createStore } from "./store.ts";

/** A list or challenge made in this browser, with its owner's token. Version 1 had no `date`, `size` or `list`. */
export interface Owned {
  kind: "list" | "challenge";
  id: string;
  name: string;
  token: string;
  /** The day it was made, as yyyy-mm-dd. */
  date?: string;
  /** How many words it has. */
  size?: number;
  /** The list that a challenge plays. */
  list?: string;
  /** The picture that a link made by 1.0.0 asks for. Later challenges hold their own. */
  picture?: PictureName;
}

const item = v.pipe(
  v.object({
    kind: v.picklist(["list", "challenge"]),
    id: text,
    name: maybe(text),
    token: text,
    date: maybe(v.pipe(text, v.check(isDate))),
    size: maybe(count),
    list: maybe(text),
    picture: maybe(v.picklist(PICTURES)),
  }),
  v.transform((owned): Owned => ({ ...owned, name: owned.name ?? owned.id })),
);

export const parseOwned = v.parser(v.object({ version: version(2), items: listOf(item) }));

export const ownedStore = createStore("owned", parseOwned);

export const findOwned = (id: string): Owned | undefined =>
  ownedStore.read().items.find((item) => item.id === id);

/** Lists an item first, dated today, or brings one that is listed up to date. */
export function rememberOwned(item: Owned): void {
  ownedStore.update(({ items }) => {
    const known = items.find(({ id }) => id === item.id);
    if (known) Object.assign(known, item);
    else items.unshift({ date: localDate(), ...item });
  });
}

/** The token is in the fragment, which a browser sends to no server. */
export const ownerPath = ({ id, token }: Pick<Owned, "id" | "token">): string => `/c/${id}/owner#${token}`;
