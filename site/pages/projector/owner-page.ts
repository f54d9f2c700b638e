import * as joinText from "#messages/join";
import * as t from "#messages/projector";
import type { RoomError, RoomErrorCode, RoomState } from "../../../protocol/schemas/room-messages.ts";
import { takeSeat } from "../../features/room/connect.ts";
import { nameForm, seatButtons } from "../../features/room/forms.ts";
import { type Seat, setTabSeat, tabSeat } from "../../features/room/seats.ts";
import type { RoomSession } from "../../features/room/session.ts";
import type { Stage } from "../../features/room/stage.ts";
import { explainRefusal } from "../../features/room/wording.ts";
import type { Announcer } from "../../game/announcer.ts";
import { button, p } from "../../lib/dom.ts";
import { findOwned } from "../../lib/owned.ts";
import { openDialog } from "../../page/dialog.ts";
import { headcount } from "./counts.ts";
import { fitAll } from "./fit.ts";
import type { Panel } from "./panel.ts";
import { openPlayers } from "./players-dialog.ts";
import { createScene } from "./scene.ts";
import { tools } from "./tools.ts";
import { createTopBar } from "./top-bar.ts";

/** A class joins in a rush, and a screen reader hears the count once it has settled. */
const SETTLE_MS = 2500;

/** Runs a room as its owner, who may also take a seat as a player. Gives the bar for the top of the page. */
export function showOwnerPage(
  seat: Seat,
  stage: Stage,
  { say }: Announcer,
  onClosed: (reason: RoomErrorCode) => void,
): HTMLElement {
  const refused = (error: RoomError): void => stage.screen?.remark?.(explainRefusal(error));
  const owner = takeSeat(seat, { changed: render, refused, closed });
  const top = createTopBar(seat.code);
  const playToo = button(t.playToo, askForName, "quiet");
  const toolRow = tools(
    seat.code,
    button(t.players, () => manage(), "quiet"),
    playToo,
  );
  // Without its key, which the class would see in the address bar.
  const resultsPath = seat.challenge && findOwned(seat.challenge) && `/c/${seat.challenge}/owner`;
  let own: RoomSession | undefined;
  let players: Panel | undefined;
  let counted: number | undefined;
  let timer = 0;

  function manage(name?: string): void {
    players = openPlayers(owner, seat, name);
  }

  function closed(reason: RoomErrorCode): void {
    own?.close();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    onClosed(reason);
  }

  function sit(member?: Seat): void {
    setTabSeat("member", member);
    own = member && takeSeat(member, { changed: render, refused, closed: () => sit() });
    render();
  }

  function askForName(): void {
    function choose(member: Seat): void {
      dialog.close();
      sit(member);
    }
    const dialog = openDialog(
      t.playToo,
      p("", t.playTooLine),
      ...seatButtons(seat.code, choose),
      nameForm(seat.code, choose),
    );
  }

  function tellCount(state: RoomState): void {
    const count = state.phase === "lobby" ? state.members?.length : undefined;
    if (count === counted) return;
    counted = count;
    clearTimeout(timer);
    if (count) timer = window.setTimeout(say, SETTLE_MS, headcount(state));
  }

  function render(): void {
    const { state } = owner;
    if (!state || owner.status === "closed") return;
    // The two sockets hear of a new round at different moments.
    const inStep = own?.state?.round === state.round ? own : undefined;
    // After a word, a second drawing would begin the confession again.
    const ownScene = state.phase === "playing" && inStep?.scene;
    top.show(state);
    playToo.hidden = !!own;
    stage.show(`${owner.scene} ${ownScene}`, () =>
      createScene(state, { owner, own: inStep, tools: toolRow, resultsPath, say, manage }),
    );
    if (players?.element.isConnected) players.show(state);
    tellCount(state);
    fitAll();
  }

  stage.present(p("loading", joinText.connecting));
  sit(tabSeat("member"));
  return top.element;
}
