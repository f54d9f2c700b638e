import * as t from "#messages/owner";
import * as projectorText from "#messages/projector";
import { copyButton } from "../../lib/copy.ts";
import { button, div } from "../../lib/dom.ts";
import { joinUrl } from "./invitation.ts";

const toggleFullScreen = (): Promise<void> =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

/** What the owner can do in any phase, after the page's `own` buttons. */
export const tools = (code: string, ...own: HTMLElement[]): HTMLElement =>
  div(
    "row tools",
    ...own,
    copyButton(t.copyLink, () => joinUrl(code), { share: true, kind: "quiet" }),
    document.fullscreenEnabled && button(projectorText.fullScreen, toggleFullScreen, "quiet full-screen"),
  );
