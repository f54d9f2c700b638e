import type { Guess, HostMode } from "../../engine/rules/types.ts";
import type { Game, GuessResult } from "../../protocol/schemas/game-schemas.ts";
import { createEnding, type EndingOptions } from "../ending/ending.ts";
import { api } from "../lib/api.ts";
import { div, h, moveFocus, prefersReducedMotion, setChildren, sleep } from "../lib/dom.ts";
import { explain } from "../lib/refusals.ts";
import { capitals, spellOut } from "../lib/text.ts";
import * as t from "../messages/index.ts";
import type { PictureName } from "../pictures/names.ts";
import { livesText, openingRemark, remarkOn } from "./remarks.ts";
import { createGameScreen, type GameScreen, type ScreenActions } from "./screen.ts";
import { Session } from "./session.ts";
import { listenForLetters } from "./typing.ts";

export interface ControllerOptions {
  picture(): PictureName;
  /** What the ending offers on this page. */
  ending(game: Game): EndingOptions;
  /** The mode for the next guess, in an x-ray game. */
  nextMode?(): HostMode | undefined;
  /** A short label of the game's place in a series, such as "Word 3 of 12". Asked as each game opens. */
  progress?(game: Game): string | undefined;
  onView?(game: Game): void;
  onAnswer?(guess: Guess, result: GuessResult): void;
}

/** Long enough to see the last letter land. */
const FINAL_PAUSE_MS = 1100;
const ANNOUNCEMENTS_KEPT = 8;

/** Wires a session to the game screen, the keyboard and the screen reader. The page and the widget share it. */
export class GameController {
  readonly element: HTMLElement;
  readonly session: Session;
  readonly #options: ControllerOptions;
  readonly #view = div("view");
  // A log, so that quick guesses queue up and do not cut each other off.
  readonly #announcer = h("div", { class: "spoken", role: "log" });
  readonly #played = new WeakSet<Guess>();
  #screen: GameScreen | undefined;

  constructor(options: ControllerOptions) {
    this.#options = options;
    this.element = div("stage", this.#view, this.#announcer);
    this.session = new Session(api, {
      opened: (game) => this.#opened(game),
      changed: (game, before) => this.#changed(game, before),
      answered: (guess, result, before) => {
        this.#played.add(guess);
        this.say(remarkOn(guess, result, before), result);
        options.onAnswer?.(guess, result);
      },
      hinted: (letter) => {
        this.#screen?.suggest(letter);
        this.say(t.play.suggest(capitals(letter, this.session.game?.lang ?? t.lang)));
      },
      refused: (error) => this.say(explain(error)),
    });
    listenForLetters((letter) => void this.guess({ letter }));
  }

  /** Resolves to whether the guess was played, rather than refused. */
  async guess({ letter, word }: Guess): Promise<boolean> {
    const screen = this.#screen;
    const guess = { letter, word, mode: this.#options.nextMode?.() };
    if (letter) screen?.setWaiting(letter, true);
    await this.session.guess(guess);
    if (letter) screen?.setWaiting(letter, false);
    return this.#played.has(guess);
  }

  /** Has the host say something. With a game, a screen reader also hears the board and the lives. */
  say(remark: string, game?: Game): void {
    this.#screen?.say(remark);
    this.#announce(game ? t.play.spoken(remark, spellOut(game.pattern, game.lang), livesText(game)) : remark);
  }

  #announce(text: string): void {
    this.#announcer.append(h("p", {}, text));
    if (this.#announcer.children.length > ANNOUNCEMENTS_KEPT) this.#announcer.firstChild?.remove();
  }

  /** Shows something in the game's place. */
  present(content: HTMLElement): void {
    const hadFocus = this.#view.contains(document.activeElement);
    setChildren(this.#view, content);
    if (hadFocus) moveFocus(content);
    scrollTo(0, 0);
  }

  redrawPicture(): void {
    this.#screen?.setPicture(this.#options.picture());
  }

  #ending(game: Game): HTMLElement {
    return createEnding(
      game,
      this.#options.picture(),
      (text) => this.#announce(text),
      this.#options.ending(game),
    );
  }

  #opened(game: Game): void {
    this.#options.onView?.(game);
    if (game.status !== "playing") {
      this.#screen = undefined;
      this.present(this.#ending(game));
      return;
    }
    const progress = this.#options.progress?.(game);
    const actions: ScreenActions = {
      guess: (guess) => this.guess(guess),
      hint: () => this.session.hint(),
      clue: () => this.session.clue(),
      resign: () => this.session.resign(),
    };
    this.#screen = createGameScreen(game, this.#options.picture(), actions, progress);
    if (progress) this.#announce(progress);
    if (game.clue) this.#announce(t.play.spokenClue(game.clue));
    this.say(openingRemark(game), game);
    this.present(this.#screen.element);
  }

  #tellClue({ clue }: Game): void {
    this.say(clue ? t.play.clueGiven : t.play.noClue);
    if (clue) this.#announce(t.play.spokenClue(clue));
  }

  async #changed(game: Game, before: Game): Promise<void> {
    this.#screen?.show(game);
    this.#options.onView?.(game);
    if (game.status === "playing") {
      if (before.clueOnRequest && !game.clueOnRequest) this.#tellClue(game);
      return;
    }
    // Made before the pause, so that the host's confession loads during it.
    const ending = this.#ending(game);
    if (!prefersReducedMotion()) await sleep(FINAL_PAUSE_MS);
    if (this.session.game !== game) return;
    this.present(ending);
    moveFocus(ending.querySelector("h2"));
  }
}
