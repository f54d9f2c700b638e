/** Puts a page's view on the screen, with what every page has: its dialogs, its banners and its announcements. */

import { render } from "lit-html";
import * as t from "#messages/common";
import { announcements } from "../lib/announcements.ts";
import { retryAll, worstTrouble } from "../lib/connection.ts";
import { guardHeldKeys } from "../lib/held-keys.ts";
import { isPartMissing } from "../lib/lazy.ts";
import { drawWith } from "../lib/redraw.ts";
import { settingsStore } from "../lib/settings.ts";
import { storedText } from "../lib/storage.ts";
import { backupDigest, syncKeys } from "../lib/sync-keys.ts";
import { guardTaps } from "../lib/taps.ts";
import { applyTheme } from "../lib/theme.ts";
import * as css from "./app.css";
import { button } from "./controls.ts";
import { keepingFocus } from "./focus.ts";
import { effect, html, keyed, runEffects, type View, when } from "./view.ts";

/** What lies over the page. `overlays.ts` sets it, so that its code is no part of the first load. */
export const overlay: { view?(): View } = {};

/** Draws the page now, and again at each `redraw()`. */
export function mount(page: () => View, theme = settingsStore.read().theme): void {
  const draw = (): void =>
    keepingFocus(() => {
      render([page(), overlay.view?.()], document.body);
      runEffects();
    });
  applyTheme(theme);
  drawWith(draw);
  guardTaps();
  guardHeldKeys();
  addEventListener("online", retryAll);
  // The player may have been away to log in to the Wi-Fi.
  addEventListener("visibilitychange", () => document.hidden || retryAll());
  draw();
  if (backupDigest() || storedText("owned")) void syncKeys();
}

export const banner = (text: string, retry?: () => void): View =>
  html`<p class=${css.connection} role="alert">${text}${retry && button(t.connection.retry, retry)}</p>`;

export const connectionBanner = (): View =>
  when(worstTrouble(), (trouble) =>
    banner(t.connection[trouble], trouble === "stopped" ? retryAll : undefined),
  );

const reload = (): unknown => navigator.onLine && location.reload();

/** What comes under a page's header. */
export const main = (content: View, kind = ""): View => html`
  ${connectionBanner()}
  <main class=${kind}>
    ${when(isPartMissing(), () => html`<p class=${css.unloaded} role="alert">${t.unloaded.text}${button(t.unloaded.reload, reload)}</p>`)}
    ${content}
    <div class="spoken" role="log">${announcements.map((text) => when(text, () => html`<p>${text}</p>`))}</div>
  </main>`;

let isFirstScreen = true;

/** The first screen is at the top already, and scrolling would have the browser lay it out once more. */
function scrollToTop(): void {
  if (!isFirstScreen) scrollTo(0, 0);
  isFirstScreen = false;
}

/** One screen of several. With another `key` it starts afresh: at the top, with none of the last one's fields. */
export const screen = (key: unknown, content: View): View =>
  html`<div class=${css.view} ${effect(key, scrollToTop)}>${keyed(key, content)}</div>`;

export const loading = (text: string): View => html`<p class=${css.loading}>${text}</p>`;
