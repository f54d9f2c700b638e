import type { RoomState } from "../../../protocol/schemas/room-messages.ts";
import { setText } from "../../features/room/parts.ts";
import type { RoomSession } from "../../features/room/session.ts";
import type { Screen } from "../../features/room/stage.ts";
import { createTable } from "../../features/room/table.ts";
import { div, h } from "../../lib/dom.ts";
import { wordProgress } from "../../lib/names.ts";
import { createBallots } from "./ballots.ts";
import { createControls } from "./controls.ts";
import { createLobby } from "./lobby.ts";
import type { Panel } from "./panel.ts";
import { createRace } from "./race.ts";
import { createResults } from "./results.ts";

export interface SceneOptions {
  owner: RoomSession;
  /** The owner's seat as a player, if they have one and it has heard of this round. */
  own?: RoomSession;
  tools: HTMLElement;
  /** The private page of the room's lesson, if this browser has its key. */
  resultsPath?: string;
  say(text: string): void;
  manage(name: string): void;
}

const COMPLAINT_MS = 5000;
/** An Enter that was meant for a word's last vote must not skip its confession. */
const ENTER_WAIT_MS = 1500;

function panelFor(state: RoomState, { owner, own, say, manage }: SceneOptions): Panel | undefined {
  if (state.phase === "lobby") return createLobby(state, manage);
  if (state.phase !== "playing") return createResults(state, say, own?.state?.you?.name);
  if (state.game) return createBallots(owner, state.game);
  const game = own?.state?.game;
  if (game?.status === "playing") return undefined;
  const race = createRace(owner, state, game);
  say(race.element.querySelector(".own-result h2")?.textContent ?? wordProgress(state.round, state.rounds));
  return race;
}

/** One phase of the big screen, over its controls. Enter presses the main one. */
export function createScene(first: RoomState, options: SceneOptions): Screen {
  const { owner, own, tools, say } = options;
  const player = own?.state?.game?.status === "playing" ? own : owner;
  const { state } = player;
  const table =
    first.phase === "playing" && state?.game ? createTable(player, state, state.game, say) : undefined;
  const panel = panelFor(first, options);
  const complaint = h("p", { class: "complaint", role: "alert" });
  const controls = createControls(owner, first, complain, options.resultsPath);
  const enterFrom = ["between", "over"].includes(first.phase) ? Date.now() + ENTER_WAIT_MS : 0;
  let timer = 0;

  function complain(text: string): void {
    setText(complaint, text);
    clearTimeout(timer);
    timer = window.setTimeout(() => setText(complaint, ""), COMPLAINT_MS);
  }

  function onkeydown({ key, repeat, target }: KeyboardEvent): void {
    const isIdle = (target as Element).matches(".act, .table, .letter-field") && !controls.primary?.hidden;
    if (key === "Enter" && !repeat && isIdle && Date.now() >= enterFrom) controls.primary?.click();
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
