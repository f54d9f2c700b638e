/** A form for each of the language's plural classes, and for any exact number that needs its own. */
type Forms = Partial<Record<Intl.LDMLPluralRule | number, string>> & { other: string };
type Items = readonly (string | number)[];

/** How a locale writes numbers, plurals, lists and dates. */
export function formatsFor(locale: string) {
  const number = (value: number, options?: Intl.NumberFormatOptions): string =>
    value.toLocaleString(locale, options);
  const listOf = (options: Intl.ListFormatOptions) => (items: Items) =>
    new Intl.ListFormat(locale, options).format(items.map(String));
  const dateOf = (year?: "numeric") => (date: unknown) =>
    new Date(`${date}`).toLocaleDateString(locale, { day: "numeric", month: "long", year, timeZone: "UTC" });
  return {
    number,
    plural: (count: number, forms: Forms): string =>
      (forms[count] ?? forms[new Intl.PluralRules(locale).select(count)] ?? forms.other).replace(
        "#",
        number(count),
      ),
    /** “A, B, C” in English. Many languages end it with their “and”. */
    list: listOf({ type: "unit", style: "short" }),
    and: listOf({ type: "conjunction" }),
    or: listOf({ type: "disjunction" }),
    date: dateOf(),
    dateWithYear: dateOf("numeric"),
  };
}
