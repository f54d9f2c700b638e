import type { RoomState } from "../../protocol/schemas/room-messages.ts";
import { div, h } from "../lib/dom.ts";
import * as t from "../messages/index.ts";
import { setText } from "../room/parts.ts";
import type { RoomSession } from "../room/session.ts";
import type { Screen } from "../room/stage.ts";
import { createTable } from "../room/table.ts";
import { createBallots } from "./ballots.ts";
import { createControls } from "./controls.ts";
import { createLobby } from "./lobby.ts";
import type { Panel } from "./panel.ts";
import { createRace } from "./race.ts";
import { createResults } from "./results.ts";

export interface SceneOptions {
  owner: RoomSession;
  /** The seat whose board shows: the owner's own as a player, if they have a game in play. */
  player: RoomSession;
  tools: HTMLElement;
  say(text: string): void;
  manage(name: string): void;
}

const COMPLAINT_MS = 5000;

function panelFor(state: RoomState, { owner, player, say, manage }: SceneOptions): Panel | undefined {
  if (state.phase === "lobby") return createLobby(state, manage);
  if (state.phase !== "playing") return createResults(state, say);
  if (state.game) return createBallots(owner, state.game);
  if (player !== owner) return undefined;
  say(t.lesson.progress(state.round, state.rounds));
  return createRace(owner, state);
}

/** One phase of the big screen, over its controls. Enter presses the main one. */
export function createScene(first: RoomState, options: SceneOptions): Screen {
  const { owner, player, tools, say } = options;
  const { state } = player;
  const table =
    first.phase === "playing" && state?.game ? createTable(player, state, state.game, say) : undefined;
  const panel = panelFor(first, options);
  const complaint = h("p", { class: "complaint", role: "alert" });
  const controls = createControls(owner, first, complain);
  let timer = 0;

  function complain(text: string): void {
    setText(complaint, text);
    clearTimeout(timer);
    timer = window.setTimeout(() => setText(complaint, ""), COMPLAINT_MS);
  }

  function onkeydown({ key, repeat, target }: KeyboardEvent): void {
    const isIdle = (target as Element).matches(".act, .table, .letter-field") && !controls.primary?.hidden;
    if (key === "Enter" && !repeat && isIdle) controls.primary?.click();
  }

  table?.element.querySelector(".clue-place")?.classList.add("fitted");
  return {
    element: h(
      "div",
      { class: `act ${first.phase}-phase`, tabindex: -1, onkeydown },
      div("show", table?.element, panel?.element),
      div("desk", complaint, controls.element, tools),
    ),
    show() {
      table?.show?.();
      for (const part of [panel, controls]) part?.show(owner.state ?? first);
    },
    type: table?.type,
    remark: table?.remark ?? complain,
  };
}
