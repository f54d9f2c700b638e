const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** One line that a terminal will only show, never obey. */
export function printable(text: string): string {
  return text.replace(CONTROLS, "\ufffd");
}
