import * as t from "#messages/widget";
import { outcomeOf, scoreOf } from "../../../engine/rules/marks.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import type { Player } from "../../../protocol/schemas/player-schemas.ts";
import type { PlayerCommand, PlayerReport } from "../../../protocol/widget-player.ts";
import { Lesson, type Opened, type Step, type Turn } from "../../features/lesson/lesson.ts";
import { knownPlayers, rememberPlayer } from "../../features/lesson/players.ts";
import { api, isProblem } from "../../lib/api.ts";
import { redraw } from "../../lib/redraw.ts";
import { capitals } from "../../lib/text.ts";
import { joinAs } from "./given-name.ts";
import { post } from "./post-message.ts";

const NOBODY: PlayerReport = { id: "", played: 0, done: false, score: 0 };

/** A lesson that also obeys the parent's `new-game` and `player`. */
export class WidgetLesson extends Lesson {
  /** The parent's latest `player` command. */
  given: PlayerCommand | undefined;
  /** The players that the parent gave, or that joined here. The frame's storage may hold others, from other sites. */
  readonly #parentsOwn = new Set<string>();
  /** The player as they were when their word was dealt, and so without its outcome. */
  #dealtTo: Player | undefined;
  /** The last `player` message, as JSON. */
  #reported: string | undefined;

  override get isShared(): boolean {
    return this.given?.name === undefined && !this.given?.review;
  }

  /** Sends a `player` message if it would say something new. */
  report(): void {
    const report = this.#currentReport();
    if (!report || JSON.stringify(report) === this.#reported) return;
    this.#reported = JSON.stringify(report);
    post({ type: "player", ...report });
  }

  /** Puts the parent's player in place of whoever was playing. */
  async setPlayer(given: PlayerCommand): Promise<void> {
    const { challenge } = this;
    // A player's id begins with their challenge's. A page may have kept one from the lesson that it embedded before.
    const id = given.id?.startsWith(challenge.id) ? given.id : undefined;
    this.given = given;
    if (!id) return this.welcome();
    this.#parentsOwn.add(id);
    if (given.ask && this.isShared) {
      this.welcome();
      const player = await api.player(id).catch(() => {});
      if (player) rememberPlayer(player, challenge.id);
      return redraw();
    }
    this.startTurn({ name: "unopened" });
    await this.run(async (turn) => {
      // A review may show a finished player's summary, but must deal no word that counts.
      const mayOpen = !given.review || (await api.player(id)).done;
      if (mayOpen) await this.opening(() => this.nextWord(turn, id))(turn);
      else if (this.given === given) this.welcome();
    });
  }

  /** Starts the player whom the parent named. */
  begin(): void {
    if (this.given?.review) this.playAsGuest();
    else if (!this.isWaiting) void this.run(this.opening((turn) => this.#ownWord(turn)));
  }

  override join(playerId: () => Promise<string>): void {
    const known = knownPlayers(this.challenge.id);
    super.join(async () => {
      const id = await playerId();
      if (!known.some((player) => player.id === id)) this.#parentsOwn.add(id);
      return id;
    });
  }

  override onGame(game: Game): void {
    super.onGame(game);
    const { given, phase, player } = this;
    // Only the server knows the score, since the player may have gone on past this word in another window.
    if (given && player && phase.name === "word" && !phase.isLast && game.status !== "playing")
      void this.catchUp(player).then(() => this.report());
    this.report();
  }

  /** Starts a game with nobody at hand to ask: the next word, or a guest's game where there is none. */
  newGame(): Promise<void> {
    const { rounds } = this.challenge;
    // A page that starts a game whenever it loads must not give up the word that is being resumed.
    const mayGiveUp = this.phase.name !== "unopened";
    return this.run(
      this.opening(async (turn) => {
        const isUnmarked = this.given?.review || (rounds === null && this.isShared);
        if (turn.isGuest || (!turn.player && isUnmarked)) return this.guestGame(turn);
        const { game } = this.play;
        // The server would deal an unfinished word again.
        if (mayGiveUp && game?.status === "playing" && game.turns) await api.resign(game.id).catch(() => {});
        try {
          return await this.#ownWord(turn);
        } catch (error) {
          if (!isProblem(error, "no_rounds_left", "challenge_full", "player_not_found")) throw error;
          return this.guestGame(turn);
        }
      }),
    );
  }

  protected override async nextWord(turn: Turn, id: string): Promise<Opened> {
    // The owner may have added a word since the review began.
    if (this.given?.review && turn.player?.done === false) return this.guestGame(turn);
    const opened = await super.nextWord(turn, id);
    this.#dealtTo = turn.player;
    return opened;
  }

  /** A player who resumes between two words may have missed the last one's ending, so the host gives its answer. */
  protected override opening(load: (turn: Turn) => Promise<Opened>): Step {
    return async (turn) => {
      const isResuming = !turn.player;
      await super.opening(load)(turn);
      const [{ game }, last] = [this.play, this.player && turn.lastAnswer];
      if (isResuming && last && game && !game.turns && !game.hint)
        this.play.say(t.lastWord({ word: capitals(last, game.lang) }), game);
    };
  }

  /** The next word of this turn's player, who joins first if need be. */
  async #ownWord(turn: Turn): Promise<Opened> {
    if (!turn.player) {
      turn.player = await joinAs(this.challenge.id, this.given?.name);
      this.#parentsOwn.add(turn.player.id);
      // Now, so that a first word that never arrives leaves no second row in the results.
      this.report();
    }
    return this.nextWord(turn, turn.player.id);
  }

  /** Nothing until the parent has asked, nor while a player is loading or has failed to, lest it drop their id. */
  #currentReport(): PlayerReport | undefined {
    const { given, player, phase, play } = this;
    if (!given || (!player && phase.name !== "welcome")) return undefined;
    if (!player || this.challenge.pupilsOnly || !this.#parentsOwn.has(player.id)) return NOBODY;
    const { id, played, done, score, games, rounds } = player;
    const outcome = player === this.#dealtTo && play.game && outcomeOf(play.game);
    if (!outcome || phase.name !== "word" || !phase.isLast) return { id, played, done, score };
    // The final mark is worked out here, since the tab may close before another request is answered.
    return { id, played: played + 1, done: true, score: scoreOf([...games, { outcome }], rounds) };
  }
}
