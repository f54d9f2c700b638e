import type { Guess, HostMode } from "../../engine/rules/types.ts";
import type { Game, GuessResult } from "../../protocol/responses.ts";
import { api, explain, isProblem } from "../lib/api.ts";
import { h, moveFocus, setChildren, sleep, wantsStillness } from "../lib/dom.ts";
import { capitals, spellOut } from "../lib/text.ts";
import type { PictureName } from "../pictures/names.ts";
import { livesText, noSuchLetter, openingRemark, remarkOn } from "./remarks.ts";
import { Session } from "./session.ts";
import { createTable, type Table } from "./table.ts";
import { listenForLetters } from "./typing.ts";

export interface StageOptions {
  picture(): PictureName;
  /** What takes the table's place once the game is over. */
  ending(game: Game): HTMLElement;
  /** The mode for the next guess, in an x-ray game. */
  nextMode?(): HostMode | undefined;
  onView?(game: Game): void;
  onAnswer?(guess: Guess, result: GuessResult): void;
}

/** Long enough to see the last letter land. */
const FINAL_PAUSE_MS = 1100;
const ANNOUNCEMENTS_KEPT = 8;

/** Wires a session to the table, the keyboard and the screen reader. The page and the widget share it. */
export class Stage {
  readonly element: HTMLElement;
  readonly session: Session;
  readonly #options: StageOptions;
  readonly #view = h("div", { class: "view" });
  // A log, so that quick guesses queue up and do not cut each other off.
  readonly #announcer = h("div", { class: "spoken", role: "log" });
  readonly #played = new WeakSet<Guess>();
  #table: Table | undefined;

  constructor(options: StageOptions) {
    this.#options = options;
    this.element = h("div", { class: "stage" }, this.#view, this.#announcer);
    this.session = new Session(api, {
      opened: (game) => this.#opened(game),
      changed: (game) => this.#changed(game),
      answered: (guess, result, before) => {
        this.#played.add(guess);
        this.say(remarkOn(guess, result, before), result);
        options.onAnswer?.(guess, result);
      },
      hinted: (letter) => {
        this.#table?.suggest(letter);
        this.say(`If I were you, I would try ${capitals(letter, this.session.game?.lang ?? "en")}.`);
      },
      refused: (error, guess) =>
        this.say(
          guess?.letter && isProblem(error, "invalid_letter") ? noSuchLetter(guess.letter) : explain(error),
        ),
    });
    listenForLetters((letter) => void this.guess({ letter }));
  }

  /** Resolves to whether the guess was played, rather than refused. */
  async guess({ letter, word }: Guess): Promise<boolean> {
    const table = this.#table;
    const guess = { letter, word, mode: this.#options.nextMode?.() };
    if (letter) table?.setWaiting(letter, true);
    await this.session.guess(guess);
    if (letter) table?.setWaiting(letter, false);
    return this.#played.has(guess);
  }

  /** Has the host say something. With a game, a screen reader also hears the board and the lives. */
  say(remark: string, game?: Game): void {
    this.#table?.say(remark);
    const state = game ? ` ${spellOut(game.pattern, game.lang)}. ${livesText(game)}.` : "";
    this.announce(remark + state);
  }

  announce(text: string): void {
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
    this.#table?.setPicture(this.#options.picture());
  }

  #opened(game: Game): void {
    this.#options.onView?.(game);
    if (game.status !== "playing") {
      this.#table = undefined;
      this.present(this.#options.ending(game));
      return;
    }
    this.#table = createTable(game, this.#options.picture(), {
      guess: (guess) => this.guess(guess),
      hint: () => this.session.hint(),
      resign: () => this.session.resign(),
    });
    this.say(openingRemark(game), game);
    this.present(this.#table.element);
  }

  async #changed(game: Game): Promise<void> {
    this.#table?.show(game);
    this.#options.onView?.(game);
    if (game.status === "playing") return;
    // Made before the pause, so that the host's confession loads during it.
    const ending = this.#options.ending(game);
    if (!wantsStillness()) await sleep(FINAL_PAUSE_MS);
    if (this.session.game !== game) return;
    this.present(ending);
    moveFocus(ending.querySelector("h2"));
  }
}
