import * as t from "#messages/common";
import { announcements } from "../lib/announcements.ts";
import { redraw } from "../lib/redraw.ts";
import { connectionBanner } from "./app.ts";
import * as css from "./dialog.css";
import { tool } from "./header.ts";
import { overlays } from "./overlays.ts";
import { effect, html, type View, when } from "./view.ts";

/**
 * Opens a modal sheet, which is drawn with the page. Escape, its button or a click outside closes it, and so does the
 * function that `content` gets and this returns.
 */
export function openDialog(
  title: string,
  content: (close: () => void) => View,
  onClosed?: () => void,
): () => void {
  const earlier = announcements.length;
  let isOpen = true;
  let isPressOutside = false;

  function close(): void {
    isOpen = false;
    redraw();
  }

  function remove(): void {
    overlays.delete(view);
    onClosed?.();
    redraw();
  }

  const isOutside = ({ target, currentTarget }: Event): boolean => target === currentTarget;
  // The page's own log, like its banner, is out of reach while a dialog is open.
  const news = (): unknown =>
    announcements
      .slice(earlier)
      .map((text) => when(text, () => html`<p class="spoken" role="alert">${text}</p>`));

  // A selection that is dragged out of the sheet ends in a click outside too, so the press must be outside as well.
  const view = (): View => html`
    <dialog class=${css.dialog} aria-label=${title} @close=${remove}
      @pointerdown=${(event: Event) => (isPressOutside = isOutside(event))}
      @click=${(event: Event) => isOutside(event) && isPressOutside && close()}
      ${effect<HTMLDialogElement>(true, (dialog) => dialog.showModal())}
      ${effect<HTMLDialogElement>(!isOpen, (dialog) => dialog.close())}>
      ${connectionBanner()}
      <div class=${css.dialogBody}>
        <div class=${css.dialogHead}><h2>${title}</h2>${tool("close", t.close, close)}</div>
        ${content(close)}
      </div>
      ${news()}
    </dialog>`;

  overlays.add(view);
  redraw();
  return close;
}

/** Stays in sight at the bottom of a dialog. */
export const dialogFoot = (content: View): View => html`<div class=${css.dialogFoot}>${content}</div>`;
