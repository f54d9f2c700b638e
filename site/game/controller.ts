import * as language from "#messages/language";
import * as t from "#messages/play";
import type { Guess, HostMode } from "../../engine/rules/types.ts";
import type { Game, GuessResult } from "../../protocol/schemas/game-schemas.ts";
import { createEnding, type EndingOptions } from "../ending/ending.ts";
import { livesText, openingRemark, remarkOnRepeat, remarkOnTurn } from "../features/play/remarks.ts";
import { isOnBoard, Session } from "../features/play/session.ts";
import { keepUnsent, takeUnsent } from "../features/play/unsent.ts";
import { api } from "../lib/api.ts";
import { div, moveFocus, prefersReducedMotion, setChildren, sleep } from "../lib/dom.ts";
import type { PictureName } from "../lib/pictures.ts";
import { explain } from "../lib/refusals.ts";
import { capitals, spellOut } from "../lib/text.ts";
import { listenForLetters } from "../lib/typing.ts";
import { createAnnouncer, dialogOnTop } from "./announcer.ts";
import { createGameScreen, type GameScreen, type ScreenActions } from "./screen.ts";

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

/** Wires a session to the game screen, the keyboard and the screen reader. The page and the widget share it. */
export class GameController {
  readonly element: HTMLElement;
  readonly session: Session;
  /** Told of each guess from this screen that the host had to answer. */
  onPlayed?: (guess: Guess, result: GuessResult) => void;
  readonly #options: ControllerOptions;
  readonly #view = div("view");
  readonly #announcer = createAnnouncer();
  readonly #played = new WeakSet<Guess>();
  #screen: GameScreen | undefined;
  #isModeTaken = false;

  constructor(options: ControllerOptions) {
    this.#options = options;
    this.element = div("stage", this.#view, this.#announcer.element);
    this.session = new Session(api, {
      opened: (game) => this.#opened(game),
      changed: (game, before) => this.#changed(game, before),
      answered: (guess, result) => {
        this.#played.add(guess);
        if (result.repeated) this.say(remarkOnRepeat(guess, result), result);
        else this.onPlayed?.(guess, result);
        options.onAnswer?.(guess, result);
      },
      hinted: (letter) => {
        this.#screen?.suggest(letter);
        this.say(t.suggest({ letter: capitals(letter, this.session.game?.lang ?? language.tag) }));
      },
      refused: (error) => this.say(explain(error)),
    });
    listenForLetters((letter) => void this.guess({ letter }));
  }

  /** Resolves to whether the guess was played, rather than refused. */
  async guess({ letter, word }: Guess): Promise<boolean> {
    // A mode is for one guess, and not for those typed while it waits for its answer.
    const mode = this.#isModeTaken ? undefined : this.#options.nextMode?.();
    if (mode) this.#isModeTaken = true;
    const isPlayed = await this.#send({ letter, word, mode });
    if (mode) this.#isModeTaken = false;
    return isPlayed;
  }

  async #send(guess: Guess): Promise<boolean> {
    const { letter } = guess;
    const [screen, game] = [this.#screen, this.session.game];
    // A widget's game does not outlast its frame.
    const forget = game?.status === "playing" && window === top ? keepUnsent(game.id, guess) : undefined;
    if (letter) screen?.setWaiting(letter, true);
    await this.session.guess(guess);
    if (letter) screen?.setWaiting(letter, false);
    forget?.();
    return this.#played.has(guess);
  }

  /** Has the host say something. With a game, a screen reader also hears the board and the lives. */
  say(remark: string, game?: Game): void {
    this.#screen?.say(remark);
    this.#announcer.say(
      game ? t.spoken({ remark, board: spellOut(game.pattern, game.lang), lives: livesText(game) }) : remark,
    );
  }

  /** Shows something in the game's place. */
  present(content: HTMLElement): void {
    const hadFocus = this.#view.contains(document.activeElement);
    setChildren(this.#view, content);
    if (hadFocus) moveFocus(content);
    scrollTo(0, 0);
  }

  /** Puts the game away, so that typing and late answers go nowhere, and shows something else. */
  leave(content: HTMLElement): void {
    this.session.game = undefined;
    this.#screen = undefined;
    this.present(content);
  }

  redrawPicture(): void {
    this.#screen?.setPicture(this.#options.picture());
  }

  #ending(game: Game): HTMLElement {
    return createEnding(game, this.#options.picture(), this.#announcer.say, this.#options.ending(game));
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
      explain: (meaning) => this.say(meaning),
    };
    this.#screen = createGameScreen(game, this.#options.picture(), actions, progress);
    if (progress) this.#announcer.say(progress);
    if (game.clue) this.#announcer.say(t.spokenClue({ clue: game.clue }));
    this.say(openingRemark(game), game);
    this.present(this.#screen.element);
    // One that did arrive is not sent again: the host would call it a repeat, and free.
    for (const guess of takeUnsent(game.id)) if (!isOnBoard(guess, game)) void this.#send(guess);
  }

  #tellClue({ clue }: Game): void {
    this.say(clue ? t.clueGiven : t.noClue);
    if (clue) this.#announcer.say(t.spokenClue({ clue }));
  }

  async #changed(game: Game, before: Game): Promise<void> {
    this.#screen?.show(game);
    if (game.turns > before.turns) this.say(remarkOnTurn(game, before), game);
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
    const heading = ending.querySelector("h2");
    const dialog = dialogOnTop();
    if (!dialog) return moveFocus(heading);
    this.#announcer.say(heading?.textContent ?? "");
    dialog.addEventListener("close", () => moveFocus(heading), { once: true });
  }
}
