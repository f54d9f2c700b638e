import { keyOf, parseFields, storedText } from "./storage.ts";

export interface Store<T> {
  /** Cheap enough for every render. The value is shared, so it is frozen throughout. */
  read(): T;
  /**
   * Changes a copy of what is stored now, so that two tabs do not undo each other. A change that cannot be saved
   * is run again on whatever another tab stores later, so it must touch only what it means to change.
   */
  update(change: (value: T) => void): void;
  /** Whether every change so far would outlast a reload. */
  isSaved(): boolean;
}

/**
 * A versioned record in `localStorage`. `parse` must make a sound value of any object. Where storage is blocked
 * or full, or holds a later release's version, changes last for this visit, and are saved with the next that can be.
 */
export function createStore<T extends { version: number }>(
  name: string,
  parse: (raw: Record<string, unknown>) => T,
): Store<T> {
  let unsaved: ((value: T) => void)[] = [];
  /** The stored text that `value` was made from. */
  let source: string | null | undefined;
  let isLaterVersion = false;
  let value: T;

  function load(raw: Record<string, unknown>): void {
    value = JSON.parse(JSON.stringify(parse(raw)), (_, part) => Object.freeze(part));
  }

  function apply(change: (value: T) => void): void {
    const copy = structuredClone(value);
    change(copy);
    load(copy);
  }

  function read(): T {
    const text = storedText(name);
    if (text !== source) {
      source = text;
      const raw = parseFields(text);
      load(raw);
      isLaterVersion = Number(raw.version) > value.version;
      unsaved.forEach(apply);
    }
    return value;
  }

  function update(change: (value: T) => void): void {
    read();
    apply(change);
    unsaved.push(change);
    if (isLaterVersion) return;
    try {
      const text = JSON.stringify(value);
      // Another tab's write is seen only a moment later, and writing the same text again would undo it.
      if (text !== source) localStorage.setItem(keyOf(name), text);
      [source, unsaved] = [text, []];
    } catch {
      // The change stays in `unsaved`.
    }
  }

  return { read, update, isSaved: () => !unsaved.length };
}
