import * as confessionText from "#messages/confession";
import * as t from "#messages/room";
import type { GameView } from "../../../engine/rules/types.ts";
import type { RoomState } from "../../../protocol/schemas/room-messages.ts";
import { admission } from "../../features/ending/admission.ts";
import { confession, confessionSheet } from "../../features/ending/confession.ts";
import { meaning } from "../../features/ending/ending-view.ts";
import { toLessons } from "../../features/pupil/entrance-view.ts";
import * as parts from "../../features/room/parts.ts";
import type { RoomSession } from "../../features/room/session.ts";
import { isCutShort, isWinner, placeOf, raceAdmission, waitingFor } from "../../features/room/wording.ts";
import { redraw } from "../../lib/redraw.ts";
import { button, gameWord } from "../../ui/controls.ts";
import * as noticeCss from "../../ui/notice.css";
import { OPENING, picture } from "../../ui/pictures/picture.ts";
import { html, local, nothing, type View, when } from "../../ui/view.ts";
import * as css from "./member.css";

/** The host's admission, with a button for the rest. */
const offer = (headline: string, whole: () => View): View =>
  local(
    () => ({ isOpen: false }),
    (state) => {
      function open(): void {
        state.isOpen = true;
        redraw();
      }
      const closed = html`<p class=${css.admission} ${parts.readOut()}>${headline}</p>${button(t.seeHow, open, "small")}`;
      return html`<div class=${css.story}>${state.isOpen ? whole() : closed}</div>`;
    },
  );

/** How the host cheated, if it did, for a phone that has no projector in sight. */
function story({ review, answers, race }: RoomState, game: GameView): View {
  if (review?.switches)
    return offer(admission(review)[0], () => confession(review, game, { takesFocus: true }));
  if (!answers || !race?.switched) return nothing;
  const words = answers.commonest.map((answer) => html`<li>${gameWord(answer, game)}</li>`);
  const detail = html`<p>${raceAdmission(race, answers.count)}</p><ul class=${css.answers}>${words}</ul>`;
  return offer(confessionText.cheated, () => confessionSheet(confessionText.cheated, detail, true));
}

function heading({ phase, you }: RoomState, game?: GameView): View {
  const over = phase !== "over" ? undefined : you && isWinner(you) ? t.youWin : t.over;
  if (game && (!over || isCutShort(game))) return parts.answerHeadline(game, over);
  return parts.headline(over ?? t.youAreIn({ name: parts.memberName(you?.name ?? "") }));
}

/** A phone with no letter to pick: how the word ended, where its player stands, and what comes next. */
export function pause(session: RoomSession, state: RoomState): View {
  const { phase, you, leaders = [] } = state;
  const game = you?.satOut ? undefined : state.game;
  const isOver = phase === "over";
  const isListed = leaders.some(({ name }) => name === you?.name);
  const scorers = (you && leaders.length && !isListed ? [...leaders, you] : leaders).filter(
    ({ score }) => score > 0,
  );
  return html`
    <section class="${noticeCss.notice} ${css.pause}" tabindex="-1">
      ${picture(parts.pictureOf(state), isOver ? { ...OPENING, status: "won" } : (game ?? OPENING))}
      ${parts.news(heading(state, game))}
      ${when(!isOver && game?.answer ? game : undefined, meaning)}
      ${when(phase === "between" && game, (game) => story(state, game))}
      <p class="standing" ${parts.readOut()}>${phase === "lobby" ? t.styles[state.style].line : placeOf(state)}</p>
      ${parts.promptLine(html`<span ${parts.readOut()}>${waitingFor(state)}</span>`, session)}
      <div class=${css.leaders}>${when(scorers.length, () => parts.standingsList(scorers, you?.name))}</div>
      ${when(isOver, () => (state.pupilsOnly ? toLessons() : parts.playAlone(state)))}
    </section>`;
}
