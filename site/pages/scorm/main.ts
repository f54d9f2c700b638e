/** The script of a SCORM package. It runs on the school's platform, so it loads no code from the site. */

import * as lessonText from "#messages/lesson";
import * as t from "#messages/scorm";
import type { PlayerReport } from "../../../protocol/widget-player.ts";
import { Attempt, type Platform, succeeded } from "./attempt.ts";

/** The widget's first message may arrive a moment after its frame has loaded. */
const GRACE_MS = 500;

const frame = document.querySelector("iframe") as HTMLIFrameElement;
const notice = document.querySelector("p") as HTMLElement;
const address = new URL(frame.dataset.src as string);
const lesson = address.searchParams.get("challenge") as string;

/** SCORM puts it in a window above this one, or above the one that opened this. */
function platformAbove(start: Window | null | undefined): Platform | undefined {
  if (!start || start.closed) return undefined;
  try {
    const { API } = start as { API?: Platform };
    if (API?.LMSInitialize) return API;
  } catch {
    // A window of another origin.
  }
  return start.parent === start ? undefined : platformAbove(start.parent);
}

function say(text: string, retry?: () => void): void {
  notice.replaceChildren(text);
  if (retry)
    notice.append(
      Object.assign(document.createElement("button"), { textContent: lessonText.retry, onclick: retry }),
    );
}

const findPlatform = (): Platform | undefined => platformAbove(window) ?? platformAbove(top?.opener);

const platform = findPlatform();
const attempt = platform && succeeded(platform.LMSInitialize("")) ? new Attempt(platform, lesson) : undefined;
const usualNotice = attempt ? (attempt.player.review ? t.review : "") : t.noPlatform;

function load(): void {
  say(t.loading);
  frame.src = address.href;
}

function record(report: PlayerReport): void {
  // The window that opened this one may have been closed or left, and its platform may still answer "true".
  if (findPlatform() !== platform) say(t.noPlatform);
  else if (attempt?.record(report) === false) say(t.notSaved, () => record(report));
  else say(usualNotice);
}

addEventListener("message", ({ source, origin, data }) => {
  if (source !== frame.contentWindow || (attempt && origin !== address.origin)) return;
  if (data.type === "loading") {
    frame.hidden = false;
    say(usualNotice);
  }
  if (data.type === "ready" && attempt)
    source?.postMessage({ version: 1, type: "player", ...attempt.player }, { targetOrigin: origin });
  if (data.type === "player") record(data);
});
// A frame loads even when it holds only the browser's own error page.
frame.addEventListener("load", () =>
  setTimeout(() => frame.hidden && say(t.unreachable({ site: address.host }), load), GRACE_MS),
);
addEventListener("pagehide", () => attempt?.finish());
// A page that the Back button restores has finished its attempt.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
load();
