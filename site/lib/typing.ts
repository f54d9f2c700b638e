import { isComposing } from "./composing.ts";

type Keystroke = Pick<
  KeyboardEvent,
  "key" | "ctrlKey" | "altKey" | "metaKey" | "repeat" | "getModifierState"
>;

/** The letter that a keystroke types, going by the character and not by the key's place. A shortcut types none. */
export function typedLetter(event: Keystroke, isApple: boolean): string | undefined {
  const { key, ctrlKey, altKey, metaKey } = event;
  if (event.repeat || metaKey || !/^\p{L}$/u.test(key)) return undefined;
  if (!ctrlKey && !altKey) return key;
  // Windows reports AltGr as Ctrl with Alt. On a Mac, Option does its work.
  const isAltGr = event.getModifierState("AltGraph") || (altKey && (isApple ? !ctrlKey : ctrlKey));
  const isReported = event.getModifierState("AltGraph") && !isApple;
  return isAltGr && (isReported || /(?![a-z])\p{sc=Latn}/iu.test(key)) ? key : undefined;
}

const ELSEWHERE = "input:not(.letter-field), textarea, select, dialog";

/** Calls back with each letter typed, unless it is meant for a field, a menu or a dialog. */
export function listenForLetters(onLetter: (letter: string) => void): void {
  const isApple = /Mac|iPad|iPhone/.test(navigator.userAgent);
  addEventListener("keydown", (event) => {
    const isElsewhere = isComposing(event) || (event.target as Element).closest?.(ELSEWHERE);
    const letter = typedLetter(event, isApple);
    if (isElsewhere || !letter) return;
    event.preventDefault();
    onLetter(letter);
  });
}
