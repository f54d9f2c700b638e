/** A store's text in `localStorage`, unchecked. Head scripts read it from here, without valibot. */

export const keyOf = (name: string): string => `cheating-hangman:${name}`;

/** `null` where nothing is stored, or storage is blocked. */
export function storedText(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** Has no fields where the text is not a JSON object. */
export function parseFields(text: string | null): Record<string, unknown> {
  try {
    return { ...JSON.parse(text ?? "") };
  } catch {
    return {};
  }
}
