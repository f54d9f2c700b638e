import * as t from "#messages/common";
import { type Child, div, h } from "../lib/dom.ts";
import { icon } from "../lib/icons.ts";

/** Opens a modal sheet. Escape, its button or a click outside closes it. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close = (): void => dialog.close();
  let isPressOutside = false;
  const dialog: HTMLDialogElement = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      // A selection that is dragged out of the sheet ends in a click outside too.
      onpointerdown: ({ target }: Event) => (isPressOutside = target === dialog),
      onclick: ({ target }: Event) => target === dialog && isPressOutside && close(),
    },
    div(
      "dialog-body",
      div(
        "dialog-head",
        h("h2", {}, title),
        h("button", { type: "button", class: "tool", "aria-label": t.close, onclick: close }, icon("close")),
      ),
      ...content,
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
