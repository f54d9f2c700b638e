import type { RoomState } from "../../../protocol/schemas/room-messages.ts";

/** A part of the big screen, which is drawn from the owner's state. */
export interface Panel {
  element: HTMLElement;
  show(state: RoomState): void;
}
