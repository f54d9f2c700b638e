import * as t from "#messages/play";
import type { Guess } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { div, h, p, setChildren } from "../lib/dom.ts";
import type { PictureName } from "../lib/pictures.ts";
import { keyOf } from "../lib/text.ts";
import { createPicture } from "../pictures/picture.ts";
import { createActionBar } from "./action-bar.ts";
import { createBoard } from "./board.ts";
import { createClue } from "./clue.ts";
import { createKeyboard } from "./keyboard.ts";
import { addLetterField } from "./letter-field.ts";
import { createStatusLine, wrongGuesses } from "./status-line.ts";

export interface ScreenActions {
  /** Resolves to whether the guess was played, rather than refused. */
  guess(guess: Guess): Promise<boolean>;
  hint(): void;
  clue(): void;
  resign(): void;
  explain(meaning: string): void;
}

export interface GameScreen {
  element: HTMLElement;
  show(game: Game): void;
  say(remark: string): void;
  setPicture(name: PictureName): void;
  setWaiting(letter: string, isWaiting: boolean): void;
  suggest(letter: string): void;
}

/** One game as the player sees it during play. */
export function createGameScreen(
  first: Game,
  pictureName: PictureName,
  actions: ScreenActions,
  progress?: string,
): GameScreen {
  let shown = first;
  let suggested = "";
  let picture = createPicture(pictureName, first);
  const scene = div("scene", picture.element);
  const remark = p("remark");
  const status = createStatusLine(first, actions.explain);
  const wrong = p("wrong");
  const clue = createClue(actions.clue);
  const board = createBoard(first.pattern, first);
  const keyboard = createKeyboard(first, (letter) => actions.guess({ letter }));
  const moves = createActionBar(first, { ...actions, guessWord: (word) => actions.guess({ word }) });

  function show(game: Game): void {
    if (game.turns > shown.turns) keyboard.flag(suggested, "hinted", false);
    shown = game;
    const pattern = [...game.pattern];
    board.show(game.answer ?? game.pattern, (index) =>
      pattern[index] === "_" ? !!game.answer && "unfound" : !game.turns && "fresh",
    );
    for (const part of [picture, status, clue, keyboard, moves]) part.show(game);
    setChildren(wrong, ...wrongGuesses(game));
  }
  show(first);

  const element = h(
    "section",
    { class: "table", "aria-label": t.title, tabindex: -1 },
    div("host", progress && p("progress", progress), scene, remark, status.element),
    div("player", clue.element, board.element, wrong, keyboard.element, moves.element),
  );
  addLetterField(element, first, (letter) => void actions.guess({ letter }));

  return {
    element,
    show,
    say: (text) => setChildren(remark, h("span", {}, text)),
    setPicture(name) {
      picture = createPicture(name, shown);
      setChildren(scene, picture.element);
    },
    setWaiting: (letter, isWaiting) => keyboard.flag(keyOf(letter, first), "waiting", isWaiting),
    suggest(letter) {
      suggested = letter;
      keyboard.flag(letter, "hinted", true);
    },
  };
}
