/**
 * The parts that the stores' schemas share. With them, a damaged field or item costs only itself.
 * Every valibot function that any page uses is in every page's first load, so prefer those used here.
 */

import * as v from "valibot";

type Schema<T> = v.GenericSchema<unknown, T>;

export const text = v.pipe(
  v.string(),
  v.check((value) => value !== ""),
);

export const count = v.pipe(
  v.number(),
  v.check((number) => Number.isSafeInteger(number) && number >= 0),
);

/** Reads as the present version, whichever is stored. */
export const version = <const N extends number>(present: N): Schema<N> =>
  v.fallback(v.picklist([present]), () => present);

/** An object whose fields are passed on as they are. */
export const anObject = <T = Record<string, unknown>>(): Schema<T> =>
  v.custom<T>((value) => value === Object(value) && !Array.isArray(value));

/** `undefined` where the value is missing or damaged. */
export const maybe = <T>(schema: Schema<T>): v.OptionalSchema<Schema<T>, undefined> =>
  v.fallback(v.optional(schema), undefined);

/** The sound items of an array. */
export const listOf = <T>(item: Schema<T>): Schema<T[]> =>
  v.pipe(
    v.fallback(v.array(maybe(item)), () => []),
    v.transform((items) => items.filter((each) => each !== undefined)),
  );

/** The sound entries of an object, sorted by key so that equal records have equal JSON. */
export const recordOf = <T>(isKey: (key: string) => boolean, item: Schema<T>): Schema<Record<string, T>> =>
  v.pipe(
    v.fallback(anObject(), () => ({})),
    v.transform((all) => {
      const keys = Object.keys(all).filter(isKey).sort();
      const entries = keys.map((key) => [key, v.parse(maybe(item), all[key])]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }),
  );
