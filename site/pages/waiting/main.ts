/** What the service worker shows in the place of a page that needs the server. It must not hint at cheating. */

import { html, nothing, render } from "lit-html";
import * as t from "#messages/offline";
import { isFromSite } from "../../../protocol/installing.ts";
import { parseFields, storedText } from "../../lib/storage.ts";
import * as css from "./waiting.css";

const SHORTEST_WAIT_MS = 3000;
const TIMEOUT_MS = 20_000;

let waitMs = SHORTEST_WAIT_MS;
/** A second reload would begin the first again. */
let isReloading = false;

async function tryAgain(): Promise<void> {
  if (document.hidden || isReloading) return;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  // Through the cache, a request waits for an earlier one to the same address.
  const request = fetch(location.href, { method: "HEAD", cache: "no-store", signal });
  const answer = await request.catch(() => undefined);
  if (answer && isFromSite(answer) && !isReloading) {
    isReloading = true;
    location.reload();
  }
  // A try that reaches the server spends one of the day's requests, so those grow ever rarer.
  waitMs = answer ? 2 * waitMs : SHORTEST_WAIT_MS;
}

/** No try waits for the last, which may have gone into a dead connection. */
function keepTrying(): void {
  void tryAgain();
  setTimeout(keepTrying, waitMs);
}

const hasGame = !!parseFields(storedText("device")).words;
document.title = t.waiting.title;
render(
  html`<main><section class="sheet stack ${css.waiting}">
    <h1>${t.waiting.title}</h1>
    <p>${t.waiting.text}</p>
    ${hasGame ? html`<a class="button primary" href="/">${t.waiting.play}</a>` : nothing}
  </section></main>`,
  document.body,
);
addEventListener("online", tryAgain);
addEventListener("visibilitychange", tryAgain);
setTimeout(keepTrying, waitMs);
