const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** The text as one line, without the control characters that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(CONTROLS, "\ufffd");
}
