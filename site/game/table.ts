import type { Guess } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/responses.ts";
import { h, setChildren } from "../lib/dom.ts";
import { keyOf } from "../lib/text.ts";
import type { PictureName } from "../pictures/names.ts";
import { createPicture } from "../pictures/picture.ts";
import { createBoard } from "./board.ts";
import { createKeyboard } from "./keyboard.ts";
import { meter, wrongGuesses } from "./meter.ts";
import { createMoves } from "./moves.ts";

export interface TableActions {
  /** Resolves to whether the guess was played, rather than refused. */
  guess(guess: Guess): Promise<boolean>;
  hint(): void;
  resign(): void;
}

export interface Table {
  element: HTMLElement;
  show(game: Game): void;
  say(remark: string): void;
  setPicture(name: PictureName): void;
  setWaiting(letter: string, isWaiting: boolean): void;
  suggest(letter: string): void;
}

/** One game as the player sees it during play. It never looks at the mode, so a cheat looks like a fair host. */
export function createTable(first: Game, pictureName: PictureName, actions: TableActions): Table {
  let shown = first;
  let suggested = "";
  let picture = createPicture(pictureName, first);
  const scene = h("div", { class: "scene" }, picture.element);
  const remark = h("p", { class: "remark" });
  const gauge = h("p", { class: "meter" });
  const wrong = h("p", { class: "wrong" });
  const board = createBoard(first.pattern, first);
  const keyboard = createKeyboard(first, (letter) => actions.guess({ letter }));
  const moves = createMoves(first, { ...actions, guessWord: (word) => actions.guess({ word }) });

  function show(game: Game): void {
    if (game.turns > shown.turns) keyboard.flag(suggested, "hinted", false);
    shown = game;
    const pattern = [...game.pattern];
    board.show(game.answer ?? game.pattern, (index) => !!game.answer && pattern[index] === "_" && "unfound");
    for (const part of [picture, keyboard, moves]) part.show(game);
    setChildren(gauge, ...meter(game));
    setChildren(wrong, ...wrongGuesses(game));
  }
  show(first);

  return {
    element: h(
      "section",
      { class: "table", "aria-label": "The game", tabindex: -1 },
      h("div", { class: "host" }, scene, remark, gauge),
      h("div", { class: "player" }, board.element, wrong, keyboard.element, moves.element),
    ),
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
