import * as endingText from "#messages/ending";
import * as playText from "#messages/play";
import * as t from "#messages/projector";
import type { GameView } from "../../../engine/rules/types.ts";
import type { MemberView, RoomState } from "../../../protocol/schemas/room-messages.ts";
import { createClock } from "../../features/room/clock.ts";
import { answerOf, nameElement, setText } from "../../features/room/parts.ts";
import type { RoomSession } from "../../features/room/session.ts";
import { div, h, span, spoken } from "../../lib/dom.ts";
import { racers } from "./counts.ts";
import type { Panel } from "./panel.ts";
import { keepRows, type Row } from "./rows.ts";

function lane(name: string): Row<MemberView> {
  const [found, note] = [spoken(""), span("note")];
  const element = h("li", {}, nameElement(name), " ", span("bar", found), " ", note);
  return {
    element,
    show({ progress, connected }) {
      const { status = "playing", misses = 0 } = progress ?? {};
      const word = {
        won: t.solved,
        lost: t.out,
        playing: !connected && t.away,
      };
      setText(found, progress ? t.found({ found: progress.found, blanks: progress.blanks }) : "");
      setText(note, [word[status], endingText.misses({ count: misses })].filter(Boolean).join(" · "));
      element.style.setProperty("--share", String(progress ? progress.found / progress.blanks : 0));
      element.className = word.playing && status === "playing" ? "away" : status;
    },
  };
}

/** How far each racer has got, with no letter to copy. `own` is the finished game of an owner who plays too. */
export function createRace(session: RoomSession, { clue, lang }: RoomState, own?: GameView): Panel {
  const clock = createClock(session);
  const finished = h("h2");
  const lanes = h("ul", { class: "lanes fitted", "aria-label": t.racing });
  const showLanes = keepRows(lanes, lane);
  return {
    element: div(
      "race",
      own && div("news own-result", ...answerOf(own)),
      div(
        "tally-head",
        finished,
        clue &&
          h(
            "p",
            { class: "clue race-clue fitted", dir: "auto", lang, role: "note", "aria-label": playText.clue },
            clue,
          ),
        clock.element,
      ),
      lanes,
    ),
    show(state) {
      const [done, all] = racers(state);
      setText(finished, t.finished({ done, all }));
      clock.show();
      showLanes(state.members ?? []);
    },
  };
}
