import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import type { Session } from "./session.ts";

/** Keeps a session in step with other tabs and devices. Returns the function that tells other tabs of a move. */
export function syncTabs(session: Session): (game: Game) => void {
  addEventListener("visibilitychange", () => document.hidden || session.refresh());
  try {
    const channel = new BroadcastChannel("cheating-hangman:1");
    channel.onmessage = ({ data }) => session.accept(data);
    return (game) => channel.postMessage(game);
  } catch {
    // Some browsers refuse a channel where storage is blocked. A tab then catches up when it is shown.
    return () => {};
  }
}
