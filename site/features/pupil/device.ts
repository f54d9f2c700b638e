/** What a device keeps of classes: a school's tablet its class, and a device at home the cards that it was asked to. */

import * as v from "valibot";
import { listOf, maybe, text, version } from "../../lib/schemas.ts";
import { createStore } from "../../lib/store.ts";

export interface Card {
  code: string;
  name: string;
}

export const parsePupils = v.parser(
  v.object({
    version: version(1),
    /** The id of the class whose link was last opened here. */
    tabletOf: maybe(text),
    cards: listOf<Card>(v.object({ code: text, name: text })),
  }),
);

const store = createStore("pupils", parsePupils);

export const tabletOf = (): string | undefined => store.read().tabletOf;

export const keptCards = (): Card[] => store.read().cards;

export const isForPupils = (): boolean => !!tabletOf() || keptCards().length > 0;

export const isKept = (code: string): boolean => keptCards().some((card) => card.code === code);

/** A tablet is shared, so it gives up any card. */
export function becomeTablet(id: string): void {
  store.update((value) => Object.assign(value, { tabletOf: id, cards: [] }));
}

export function keepCard(card: Card): void {
  store.update(({ cards }) => cards.push(card));
}

export function forgetCard(code: string): void {
  store.update((value) => (value.cards = value.cards.filter((card) => card.code !== code)));
}
