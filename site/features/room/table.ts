import * as t from "#messages/play";
import * as roomText from "#messages/room";
import type { GameView } from "../../../engine/rules/types.ts";
import type { RoomState } from "../../../protocol/schemas/room-messages.ts";
import { createBoard } from "../../game/board.ts";
import { createClue } from "../../game/clue.ts";
import { createKeyboard } from "../../game/keyboard.ts";
import { addLetterField } from "../../game/letter-field.ts";
import { createStatusLine, wrongGuesses } from "../../game/status-line.ts";
import { div, h, p, setChildren, span } from "../../lib/dom.ts";
import { englishNote } from "../../lib/language.ts";
import { wordProgress } from "../../lib/names.ts";
import { capitals, keyOf, spellOut } from "../../lib/text.ts";
import { createPicture } from "../../pictures/picture.ts";
import { livesText, openingRemark, remarkOnTurn } from "../play/remarks.ts";
import { createClock } from "./clock.ts";
import { pictureOf, setText } from "./parts.ts";
import type { RoomSession } from "./session.ts";
import type { Screen } from "./stage.ts";
import { createWordGuess } from "./word-guess.ts";
import { asGame, tieIn, waitingFor } from "./wording.ts";

/** Said on the first board of a visit, which for a latecomer is not the first word. */
let isEnglishNoted = false;

/** A game in play: a voter's, a racer's, or the shared one as its owner sees it. */
export function createTable(
  session: RoomSession,
  opening: RoomState,
  view: GameView,
  say: (text: string) => void,
): Screen {
  const { isVoter } = session;
  let shown = asGame(view);
  let shownVote: string | undefined;
  const picture = createPicture(pictureOf(opening), shown);
  const remarkLine = p("remark");
  const status = createStatusLine(shown, remark);
  const clue = createClue(() => session.send({ type: "clue" }));
  const board = createBoard(shown.pattern, shown);
  const wrong = p("wrong", ...wrongGuesses(shown));
  const keyboard = createKeyboard(shown, type);
  const word = createWordGuess(shown, (word) => session.send({ type: "guess", word }));
  const task = span("task");
  const clock = createClock(session, say);

  function remark(text: string, spoken = text): void {
    setChildren(remarkLine, h("span", {}, text));
    say(spoken);
  }

  const withBoard = (text: string): string =>
    t.spoken({ remark: text, board: spellOut(shown.pattern, shown.lang), lives: livesText(shown) });

  function type(character: string): void {
    const key = keyOf(character, shown);
    if (!shown.guessed.includes(key)) session.pick(shown.alphabet.includes(key) ? key : character);
    // A double tap must not talk over the host's answer to its first half.
    else if (!session.hasJustPicked(key))
      remark(roomText.alreadyPlayed({ letter: capitals(key, shown.lang) }));
  }

  function show(): void {
    const { state, unanswered } = session;
    if (!state?.game) return;
    const [game, before, vote] = [asGame(state.game), shown, state.you?.vote];
    shown = game;
    board.show(game.pattern);
    for (const part of [picture, status, keyboard]) part.show(game);
    clue.show({ ...game, clueOnRequest: game.clueOnRequest && !isVoter });
    word.played(game.wrongWords);
    for (const letter of game.alphabet) {
      keyboard.flag(letter, "waiting", unanswered.includes(letter));
      keyboard.flag(letter, "hinted", letter === vote && !unanswered.length);
    }
    const isNewTurn = game.turns > before.turns;
    if (isNewTurn) {
      const [tie, turn] = [tieIn(state), remarkOnTurn(game, before)];
      const both = tie ? `${tie} ${turn}` : turn;
      // The big screen has a place of its own for a tie.
      remark(state.you ? both : turn, withBoard(both));
      setChildren(wrong, ...wrongGuesses(game));
    }
    if (game.clue && !before.clue) say(t.spokenClue({ clue: game.clue }));
    if (!state.you) return;
    const prompt = waitingFor(state, unanswered[0], session.gained);
    setText(task, prompt);
    if (isVoter && (isNewTurn || (vote && vote !== shownVote))) say(prompt);
    shownVote = vote;
    clock.show();
  }

  say(wordProgress(opening.round, opening.rounds));
  if (shown.clue) say(t.spokenClue({ clue: shown.clue }));
  const greeting = [openingRemark(shown), !isEnglishNoted && englishNote(shown.lang)]
    .filter(Boolean)
    .join(" ");
  isEnglishNoted = true;
  remark(greeting, withBoard(greeting));
  if (opening.you && !opening.you.vote) say(waitingFor(opening));

  const element = h(
    "section",
    { class: "table", "aria-label": t.title, tabindex: -1 },
    div("host", div("scene", picture.element), remarkLine, status.element),
    div(
      "player",
      clue.element,
      board.element,
      wrong,
      opening.you && p("prompt", task, clock.element),
      keyboard.element,
      !isVoter && word.element,
    ),
  );
  addLetterField(element, shown, type);
  return { element, show, type, remark };
}
