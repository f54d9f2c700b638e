import { outcomeOf } from "../../../engine/rules/marks.ts";
import { withDefaults } from "../../../protocol/default-game.ts";
import type { GameRequest } from "../../../protocol/schemas/game-schemas.ts";
import { Ending } from "../../features/ending/ending.ts";
import { createAfter } from "../../features/play/create.ts";
import { Play } from "../../features/play/play.ts";
import type { PictureName } from "../../lib/pictures.ts";
import { post, postLessonEnd, progressOf } from "./post-message.ts";
import type { Source } from "./source.ts";
import { WidgetLesson } from "./widget-lesson.ts";

/** `#preview`, with the owner's token after `=` if the games are to show in no results. */
const preview = location.hash.match(/^#preview(?:=([\w-]+))?$/);

/** The state of a widget whose parameters are sound. Its game is in memory, so two widgets never share one. */
export class Widget {
  readonly lesson: WidgetLesson | undefined;
  readonly rules: GameRequest;
  /** Why the last game did not start. A lesson shows its own failures. */
  failure: unknown;
  readonly play: Play = new Play({
    progress: () => this.lesson?.progress,
    ending: async (game, isFresh) => {
      const verdict = game.mystery && !this.source.challenge?.conceal ? {} : undefined;
      this.#firstEnded ??= game.id;
      const isSeen = this.source.challenge?.single && game.id !== this.#firstEnded;
      return new Ending(
        game,
        this.lesson?.isPractice ? { isBrief: true, isSeen } : { verdict, isSeen },
        isFresh,
      );
    },
    onAnswer: ({ letter, word }, { hit, repeated, ...game }) => {
      const guess = letter ? { letter } : { word };
      post({ type: "guess", ...guess, hit, repeated, ...progressOf(game, this.lesson) });
    },
    onGame: (game) => {
      const [{ answer, hints }, outcome] = [game, outcomeOf(game)];
      // Whatever follows a finished daily puzzle is a second try.
      if (outcome && this.source.challenge?.date) this.rules.retry = true;
      if (outcome) post({ type: "end", answer, hints, outcome, ...progressOf(game, this.lesson) });
      this.lesson?.onGame(game);
    },
  });
  #isStarting = false;
  /** The id of the game that ended first. After it, a challenge on one board earns no stars. */
  #firstEnded: string | undefined;

  constructor(
    rules: GameRequest,
    readonly source: Source,
    readonly picture: PictureName,
  ) {
    const { challenge } = source;
    this.rules = challenge ? { challenge: challenge.id } : withDefaults(rules);
    // An owner's preview must leave nobody in the results.
    if (!challenge || challenge.date || preview) return;
    this.lesson = new WidgetLesson(challenge, this.play, {
      onLeave: () => this.lesson?.report(),
      onFinish: (player) => {
        this.lesson?.report();
        postLessonEnd(player);
      },
    });
    this.lesson.welcome();
  }

  async newGame(): Promise<void> {
    const { lesson, play } = this;
    if (lesson) return lesson.newGame();
    await play.session
      .open(() => createAfter(this.rules, play.game, preview?.[1]))
      .catch((error) => {
        this.failure = error;
        play.leave();
      });
  }

  /** For a button, where a double tap must start one game. */
  async start(): Promise<void> {
    if (this.#isStarting) return;
    this.#isStarting = true;
    await this.newGame();
    this.#isStarting = false;
  }
}
