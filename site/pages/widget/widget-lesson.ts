import { Lesson } from "../../features/lesson/lesson.ts";
import { api, isProblem } from "../../lib/api.ts";

/** A lesson that also obeys the parent's `new-game`. */
export class WidgetLesson extends Lesson {
  /** Starts a game with nobody at hand to ask: the next word, or a guest's game where there is none. */
  newGame(): Promise<void> {
    const { id, rounds } = this.challenge;
    return this.run(
      this.opening(async (turn) => {
        if (turn.isGuest || (!turn.player && rounds === null)) return this.guestGame(turn);
        const { game } = this.play;
        // The server would deal an unfinished word again.
        if (game?.status === "playing" && game.turns) await api.resign(game.id).catch(() => {});
        try {
          turn.player ??= await api.createPlayer(id);
          return await this.nextWord(turn, turn.player.id);
        } catch (error) {
          if (!isProblem(error, "no_rounds_left", "challenge_full", "player_not_found")) throw error;
          return this.guestGame(turn);
        }
      }),
    );
  }
}
