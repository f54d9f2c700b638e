import * as t from "#messages/room";
import { h } from "../../lib/dom.ts";
import { setText } from "./parts.ts";
import type { RoomSession } from "./session.ts";
import { clockText } from "./wording.ts";

export interface Clock {
  element: HTMLElement;
  show(): void;
}

const LOW_SECONDS = { vote: 5, race: 15 };

/** The countdown. A screen reader hears of it once, when time is short and its user has still to act. */
export function createClock(session: RoomSession, say?: (text: string) => void): Clock {
  const element = h("span", { class: "clock", role: "timer", "aria-label": t.timeLeft });
  let timer = 0;
  let wasLow = true;

  function show(): void {
    const { deadline, state } = session;
    clearTimeout(timer);
    element.hidden = deadline === undefined;
    if (deadline === undefined || !state) return;
    const ms = Math.max(0, deadline - Date.now());
    const seconds = Math.ceil(ms / 1000);
    const isLow = seconds <= LOW_SECONDS[state.style];
    if (isLow && !wasLow && !state.you?.vote) say?.(t.secondsLeft({ count: seconds }));
    wasLow = isLow;
    setText(element, clockText(seconds));
    element.classList.toggle("low", isLow);
    element.style.setProperty("--share", String(seconds / (state.seconds ?? seconds)));
    if (ms) timer = window.setTimeout(() => element.isConnected && show(), ms % 1000 || 1000);
  }
  return { element, show };
}
