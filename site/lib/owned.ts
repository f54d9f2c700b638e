import { isDate, localDate } from "./dates.ts";
import { PICTURES, type PictureName } from "./pictures.ts";
import { createStore, type Fields, fieldsOf, isCount, isText, itemsOf, oneOf } from "./store.ts";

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

export function parseOwned(raw: Fields): { version: 2; items: Owned[] } {
  const items = itemsOf(raw.items)
    .map(fieldsOf)
    .flatMap(({ kind, id, name, token, date, size, list, picture }): Owned[] => {
      if ((kind !== "list" && kind !== "challenge") || !isText(id) || !isText(token)) return [];
      return [
        {
          kind,
          id,
          name: isText(name) ? name : id,
          token,
          date: isText(date) && isDate(date) ? date : undefined,
          size: isCount(size) ? size : undefined,
          list: isText(list) ? list : undefined,
          picture: oneOf(PICTURES, picture, undefined),
        },
      ];
    });
  return { version: 2, items };
}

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
