/** Where the focus goes when the page is drawn. */

import { effect } from "./view.ts";

/** The element that has asked for the focus. It waits while a dialog is over it. */
let wanted: HTMLElement | undefined;

export const openDialogElement = (): Element | null => document.querySelector("dialog[open]");

/** Moves the focus within this document, but never takes it from a page that frames it. */
export function moveFocus(element: HTMLElement | null | undefined): void {
  if (window === window.top || document.hasFocus()) element?.focus({ preventScroll: true });
}

/** Goes inside a tag. The element takes the focus whenever `trigger` takes a new truthy value. */
export const takeFocus = (trigger: unknown): unknown =>
  effect(trigger, (element) => {
    wanted = element;
  });

/** Draws. A focus that this drops goes to the section that took its element's place, or else to the one around it. */
export function keepingFocus(draw: () => void): void {
  const lineage: HTMLElement[] = [];
  for (let at = document.activeElement as HTMLElement | null; at; at = at.parentElement) lineage.push(at);
  draw();

  if (wanted && (openDialogElement()?.contains(wanted) ?? true)) {
    moveFocus(wanted);
    wanted = undefined;
  }
  const { activeElement, body } = document;
  const isDropped = activeElement === body || activeElement?.closest("[inert]");
  const nearest = lineage.find((element) => element.isConnected && !element.closest("[inert]"));
  if (!nearest || lineage[0] === body || !isDropped) return;
  const section =
    nearest.querySelector<HTMLElement>("section[tabindex], h2[tabindex]") ??
    nearest.closest<HTMLElement>("[tabindex]");
  // A row that was moved has lost the focus, but is still there.
  moveFocus(nearest === lineage[0] ? nearest : section);
}
