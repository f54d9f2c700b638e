import type { RoomState } from "../../protocol/schemas/room-messages.ts";
import { div, h, p, setChildren, span } from "../lib/dom.ts";
import * as t from "../messages/index.ts";
import { createPicture, OPENING } from "../pictures/picture.ts";
import { createClock } from "./clock.ts";
import { answerOf, nameElement, pictureOf, setText, standingsList } from "./parts.ts";
import type { RoomSession } from "./session.ts";
import type { Screen } from "./stage.ts";
import { waitingFor } from "./wording.ts";

/** A phone with no letter to pick: how the word ended, where its player stands, and what comes next. */
export function createPause(session: RoomSession, first: RoomState, say: (text: string) => void): Screen {
  const { phase, game, you } = first;
  const isOver = phase === "over";
  const [heading, meaning] = game?.answer
    ? answerOf(game)
    : [!isOver && h("h2", {}, ...t.roomPlay.youAreIn(nameElement(you?.name ?? "")))];
  const news = div("news", isOver && h("h2", {}, t.roomPlay.over), heading);
  const [line, task, leaders] = [p("standing"), span("task"), div("leaders")];
  const clock = createClock(session);

  function show(): void {
    const state = session.state ?? first;
    const standing = state.you && state.leaders && t.roomPlay.place(state.you.rank, state.you.score);
    setText(line, phase === "lobby" ? t.roomPlay.styles[state.style].line : (standing ?? ""));
    setText(task, waitingFor(state));
    setChildren(leaders, state.leaders && standingsList(state.leaders, state.you?.name));
    clock.show();
  }

  show();
  for (const { textContent } of [...news.children, line, task]) if (textContent) say(textContent);
  return {
    element: h(
      "section",
      { class: "notice pause", tabindex: -1 },
      createPicture(pictureOf(first), game ?? OPENING).element,
      news,
      !isOver && meaning,
      line,
      p("prompt", task, clock.element),
      leaders,
    ),
    show,
  };
}
