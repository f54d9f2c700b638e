import { PICTURES, type PictureName } from "../pictures/names.ts";
import { createStore, type Fields, fieldsOf, isText, itemsOf, oneOf } from "./store.ts";

/** A list or challenge made in this browser, with the token that deletes it. */
export interface Owned {
  kind: "list" | "challenge";
  id: string;
  name: string;
  token: string;
  /** The picture that a challenge's link asks for. */
  picture?: PictureName;
}

export function parseOwned(raw: Fields): { version: 1; items: Owned[] } {
  const items = itemsOf(raw.items)
    .map(fieldsOf)
    .flatMap(({ kind, id, name, token, picture }): Owned[] => {
      if ((kind !== "list" && kind !== "challenge") || !isText(id) || !isText(token)) return [];
      return [
        { kind, id, name: isText(name) ? name : id, token, picture: oneOf(PICTURES, picture, undefined) },
      ];
    });
  return { version: 1, items };
}

export const ownedStore = createStore("owned", parseOwned);
