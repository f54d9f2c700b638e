import * as t from "#messages/confession";
import * as roomText from "#messages/room";
import type { RoomState } from "../../../protocol/schemas/room-messages.ts";
import { createConfession } from "../../ending/confession.ts";
import { button, div, h, moveFocus, p, setChildren, wordElement } from "../../lib/dom.ts";
import { admission } from "../ending/admission.ts";
import { switchesIn } from "../ending/summary.ts";
import { asGame, raceAdmission } from "./wording.ts";

/** How the host cheated, if it did, for a phone that has no big screen in sight. It waits to be asked. */
export function storyOf(
  { game, review, answers, race }: RoomState,
  say: (text: string) => void,
): HTMLElement | undefined {
  function offer(headline: string, tell: () => HTMLElement): HTMLElement {
    function open(): void {
      setChildren(story, tell());
      moveFocus(story.querySelector("h3"));
    }
    const story = div("story", p("admission", headline), button(roomText.seeHow, open, "small"));
    say(headline);
    return story;
  }

  if (!game) return undefined;
  if (review && switchesIn(review))
    return offer(admission(review)[0], () => createConfession(review, asGame(game)));
  if (!answers || answers.count < 2 || !race?.switched) return undefined;
  return offer(t.cheated, () =>
    div(
      "confession sheet",
      h("h3", { tabindex: -1 }, t.cheated),
      p("", raceAdmission(race, answers.count)),
      h(
        "ul",
        { class: "answers" },
        ...answers.commonest.map((answer) => h("li", {}, wordElement("b", answer, game))),
      ),
    ),
  );
}
