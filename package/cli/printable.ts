const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** The text as one line, without the control characters that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(CONTROLS, "\ufffd");
}

/** JSON with the same values, in which those characters are escaped. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(
    CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
