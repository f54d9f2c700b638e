import * as t from "#messages/room";
import type { RoomState } from "../../../protocol/schemas/room-messages.ts";
import { div, h, p, setChildren, span } from "../../lib/dom.ts";
import { createPicture, OPENING } from "../../pictures/picture.ts";
import { createClock } from "./clock.ts";
import { answerOf, nameElement, pictureOf, playAlone, setText, standingsList } from "./parts.ts";
import type { RoomSession } from "./session.ts";
import type { Screen } from "./stage.ts";
import { storyOf } from "./story.ts";
import { isCutShort, isWinner, placeOf, waitingFor } from "./wording.ts";

/** A phone with no letter to pick: how the word ended, where its player stands, and what comes next. */
export function createPause(session: RoomSession, first: RoomState, say: (text: string) => void): Screen {
  const { phase, game, you } = first;
  const hasWon = phase === "over" && you && isWinner(you);
  const over = phase !== "over" ? undefined : hasWon ? t.youWin : t.over;
  const greeting = over ? [over] : t.youAreIn({ name: nameElement(you?.name ?? "") });
  const [heading, meaning] =
    game?.answer && (!over || isCutShort(game)) ? answerOf(game, over) : [h("h2", {}, ...greeting)];
  const news = div("news", heading);
  const [line, task, leaders] = [p("standing"), span("task"), div("leaders")];
  const clock = createClock(session);

  function show(): void {
    const state = session.state ?? first;
    const scorers = state.leaders?.filter(({ score }) => score > 0) ?? [];
    setText(line, phase === "lobby" ? t.styles[state.style].line : placeOf(state));
    setText(task, waitingFor(state));
    setChildren(leaders, scorers.length > 0 && standingsList(scorers, state.you?.name));
    clock.show();
  }

  show();
  say(news.textContent ?? "");
  const story = phase === "between" && storyOf(first, say);
  for (const { textContent } of [line, task]) if (textContent) say(textContent);
  return {
    element: h(
      "section",
      { class: "notice pause", tabindex: -1 },
      createPicture(pictureOf(first), over ? { ...OPENING, status: "won" } : (game ?? OPENING)).element,
      news,
      !over && meaning,
      story,
      line,
      p("prompt", task, clock.element),
      leaders,
      over && playAlone(first),
    ),
    show,
  };
}
