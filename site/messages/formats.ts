type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** How a locale writes numbers, plurals, lists and dates. */
export function formatsFor(locale: string) {
  const number = (value: number, options?: Intl.NumberFormatOptions): string =>
    value.toLocaleString(locale, options);
  return {
    number,
    plural: (count: number, forms: Forms): string =>
      (forms[new Intl.PluralRules(locale).select(count)] ?? forms.other).replace("#", number(count)),
    list: (items: readonly (string | number)[]): string =>
      new Intl.ListFormat(locale, { type: "unit", style: "short" }).format(items.map(String)),
    date: (date: string): string =>
      new Date(date).toLocaleDateString(locale, { day: "numeric", month: "long", timeZone: "UTC" }),
  };
}
