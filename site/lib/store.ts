export type Fields = Record<string, unknown>;

export interface Store<T> {
  read(): T;
  /** Reads afresh before it changes anything, so that two tabs do not undo each other. */
  update(change: (value: T) => void): void;
}

export const fieldsOf = (value: unknown): Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Fields) : {};

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;

export const isText = (value: unknown): value is string => typeof value === "string" && value !== "";

export const oneOf = <T>(allowed: readonly T[], value: unknown, fallback: T): T =>
  allowed.includes(value as T) ? (value as T) : fallback;

/**
 * A versioned record in `localStorage`. `parse` must make a sound value of anything. Where storage is
 * blocked or full, or holds a later release's version, the value lives in memory for this visit.
 */
export function createStore<T extends { version: number }>(
  name: string,
  parse: (raw: Fields) => T,
): Store<T> {
  const key = `cheating-hangman:${name}`;
  let unsaved: T | undefined;

  function stored(): Fields {
    try {
      return fieldsOf(JSON.parse(localStorage.getItem(key) ?? "{}"));
    } catch {
      return {};
    }
  }
  const read = (): T => unsaved ?? parse(stored());

  return {
    read,
    update(change) {
      const value = read();
      change(value);
      unsaved = value;
      if (Number(stored().version) > value.version) return;
      try {
        localStorage.setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        // `unsaved` serves in its place.
      }
    },
  };
}
