import * as t from "#messages/projector";
import type { GameView } from "../../../engine/rules/types.ts";
import { createClock } from "../../features/room/clock.ts";
import { setText } from "../../features/room/parts.ts";
import type { RoomSession } from "../../features/room/session.ts";
import { tieIn } from "../../features/room/wording.ts";
import { div, h, p, setChildren, span, wordElement } from "../../lib/dom.ts";
import * as format from "../../lib/format.ts";
import { type Ballot, ballotsOf, voteNote, voters } from "./counts.ts";
import type { Panel } from "./panel.ts";
import { keepRows } from "./rows.ts";

const MOST_BARS = 6;

/** The open vote: its clock and its bars, and how the last one came out. */
export function createBallots(session: RoomSession, first: GameView): Panel {
  const clock = createClock(session);
  const [turnout, note, last] = [h("h2"), p("note"), div("last")];
  const bars = h("ol", { class: "bars fitted" });
  let shownTurns = 0;
  const showBars = keepRows<Ballot>(bars, (letter) => {
    const number = span("count");
    const element = h("li", { class: "ballot" }, wordElement("b", letter, first), " ", span("bar"), number);
    return {
      element,
      show({ count, share }) {
        setText(number, format.number(count));
        element.style.setProperty("--share", String(share));
        element.classList.toggle("leading", share === 1);
      },
    };
  });

  return {
    element: h(
      "section",
      { class: "ballots sheet", "aria-label": t.votes },
      div("tally-head", turnout, clock.element),
      bars,
      note,
      last,
    ),
    show(state) {
      const { game = first, played } = state;
      const [voted, present] = voters(state);
      setText(turnout, present ? t.turnout({ voted, present }) : t.callOut);
      setText(note, voteNote(state));
      clock.show();
      showBars(ballotsOf(state, MOST_BARS));
      if (!played || game.turns === shownTurns) return;
      shownTurns = game.turns;
      const kind = game.alphabet.includes(played.guess) ? `tile ${played.hit ? "hit" : "miss"}` : "";
      const tie = tieIn(state);
      setChildren(
        last,
        p("played", ...t.lastPlayed({ guess: wordElement("b", played.guess, game, kind) })),
        tie && p("tie", tie),
      );
    },
  };
}
