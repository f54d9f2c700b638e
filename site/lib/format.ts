/** How the page's language writes numbers, plurals, lists and dates. The compiled messages call these. */

import { firstDay, locale, tag } from "#messages/language";

type Items = readonly (string | number)[];

export const number = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale, options);

export const range = ({ atLeast, atMost }: { atLeast: number; atMost: number }): string =>
  atLeast === atMost ? `${atMost}` : `${atLeast}–${atMost}`;

/** A form for an exact number outranks the one for its plural class. */
export const plural = <Form>(count: number, forms: Record<string, Form>): Form =>
  forms[count] ?? forms[new Intl.PluralRules(locale).select(count)] ?? forms.other;

export const select = <Form>(value: string | boolean, forms: Record<string, Form>): Form =>
  forms[`${value}`] ?? forms.other;

const join = (items: Items, options: Intl.ListFormatOptions): string =>
  new Intl.ListFormat(locale, options).format(items.map(String));

export const list = (items: Items): string => join(items, { type: "unit", style: "short" });
export const and = (items: Items): string => join(items, { type: "conjunction" });
export const or = (items: Items): string => join(items, { type: "disjunction" });

/** `day` is yyyy-mm-dd. */
export const date = (day: string, year?: "numeric"): string =>
  new Intl.DateTimeFormat(locale, { day: "numeric", month: "long", year, timeZone: "UTC" })
    .formatToParts(new Date(day))
    .map(({ type, value }) => (type === "day" && value === "1" ? firstDay : value))
    .join("");

export const fullDate = (day: string): string => date(day, "numeric");

/** A moment's time of day on the device's clock, as the device writes it. */
export const time = (moment: string): string =>
  new Date(moment).toLocaleTimeString(navigator.language.startsWith(tag) ? navigator.language : locale, {
    hour: "numeric",
    minute: "2-digit",
  });
