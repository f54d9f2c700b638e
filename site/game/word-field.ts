import * as t from "#messages/play";
import { button, moveFocus, setChildren } from "../lib/dom.ts";
import { wordInput } from "../lib/fields.ts";
import { type Script, writing } from "../lib/text.ts";

/** Asks for a whole word in the place of a row's buttons. It is no form, because a sandboxed frame may not submit one. */
export function askForWord(
  row: HTMLElement,
  script: Script,
  guess: (word: string, field: HTMLElement) => unknown,
  cancel: () => void,
): void {
  const submit = (): unknown => input.value.trim() && guess(input.value.trim(), input);
  const input = wordInput(submit, {
    "aria-label": t.wholeWord,
    placeholder: t.yourWord,
    enterkeyhint: "go",
    maxlength: 200,
    ...writing(script),
  });
  setChildren(row, input, button(t.guess, submit, "primary"), button(t.cancel, cancel, "quiet"));
  moveFocus(input);
}
