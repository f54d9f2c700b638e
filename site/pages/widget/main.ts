import "../../styles/widget.css";
import * as t from "#messages/common";
import * as endingText from "#messages/ending";
import * as refusals from "#messages/refusals";
import * as widgetText from "#messages/widget";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import type { EndingOptions } from "../../ending/ending.ts";
import { Lesson } from "../../features/lesson/lesson.ts";
import { createAfter } from "../../features/play/create.ts";
import { GameController } from "../../game/controller.ts";
import { offerKeyOrder } from "../../game/key-order.ts";
import { notice } from "../../game/notice.ts";
import { alertLine, button, h, setChildren } from "../../lib/dom.ts";
import { askedLanguage, englishNote } from "../../lib/language.ts";
import { challengeTitle } from "../../lib/names.ts";
import { explain } from "../../lib/refusals.ts";
import { applyTheme } from "../../lib/theme.ts";
import { applyAccent } from "./accent.ts";
import { reportHeight } from "./height.ts";
import { ParameterError, readParameters, type WidgetParameters } from "./parameters.ts";
import { post, postLessonEnd, progressOf, takeCommands } from "./post-message.ts";
import { checkSource, type Source } from "./source.ts";

const heading = h("h1", { class: "spoken" }, t.plainName);
const main = h("main", {}, heading);

function fault(error: unknown): HTMLElement {
  const text = error instanceof ParameterError ? error.message : explain(error, refusals.setup);
  return notice("balloons", widgetText.cannotStart, alertLine(text));
}

/** What the widget says before Play, where there is no lesson to ask who is playing. */
function invitation(
  { rules }: WidgetParameters,
  { challenge, warning, lang }: Source,
): [string, HTMLElement] {
  const isPlain = challenge || rules.mode === "normal";
  const title = challenge ? challengeTitle(challenge) : isPlain ? t.plainName : t.name;
  const line = warning ?? (isPlain ? widgetText.plainLine : widgetText.line);
  return [title, h("p", {}, line, " ", lang && englishNote(lang))];
}

/** The game lives in this frame's memory, so two widgets never share one, and no storage is needed. */
function run(parameters: WidgetParameters, source: Source): void {
  const { challenge } = source;
  const picture = parameters.picture ?? challenge?.picture ?? "gallows";
  const request = challenge ? { challenge: challenge.id } : parameters.rules;
  const practiceMark = (): { practice?: true } => (lesson?.isPractice ? { practice: true } : {});
  const controller: GameController = new GameController({
    picture: () => picture,
    progress: () => lesson?.progress(),
    ending,
    onAnswer({ letter, word }, { hit, repeated, ...game }) {
      const guess = letter ? { letter } : { word };
      post({ type: "guess", ...guess, hit, repeated, ...progressOf(game), ...practiceMark() });
    },
    onView(game) {
      const { status, answer, hints } = game;
      if (status !== "playing") post({ type: "end", answer, hints, ...progressOf(game), ...practiceMark() });
      lesson?.onView(game);
    },
  });
  // An owner's preview must leave nobody in the results.
  const hasPlayers = challenge && !challenge.date && location.hash !== "#preview";
  const lesson = hasPlayers
    ? new Lesson(challenge, controller, {
        picture: () => picture,
        onward: () => button(endingText.playAgain, play),
        onFinish: postLessonEnd,
      })
    : undefined;
  let isStarting = false;

  async function newGame(): Promise<void> {
    if (lesson) return lesson.newGame();
    await controller.session
      .open(() => createAfter(request, controller.session.game))
      .catch((error) => controller.present(fault(error)));
  }

  async function play(): Promise<void> {
    if (isStarting) return;
    isStarting = true;
    await newGame();
    isStarting = false;
  }

  function ending(game: Game): EndingOptions {
    const { next = button(endingText.playAgain, play, "primary"), note } = lesson?.ending() ?? {};
    const [query, locale] = [new URLSearchParams(picture === "gallows" ? {} : { picture }), askedLanguage()];
    if (locale) query.set("locale", locale);
    const replay = `/g/${game.id}/replay${`${query}` && `?${query}`}`;
    return {
      note,
      isBrief: lesson?.isPractice || undefined,
      verdict: game.mystery && !challenge?.conceal ? {} : undefined,
      onEnter: () => next.click(),
      actions: () => [
        next,
        // A sandboxed frame may not open a window.
        origin !== "null" && h("a", { class: "button", href: replay, target: "_blank" }, endingText.replay),
      ],
    };
  }

  setChildren(main, heading, lesson?.bar.element, controller.element);
  if (lesson) lesson.welcome();
  else
    controller.present(
      notice(picture, ...invitation(parameters, source), button(t.play, play, "primary start")),
    );
  takeCommands({ newGame, guess: (guess) => controller.guess(guess) });
}

async function start(): Promise<void> {
  try {
    const parameters = readParameters(new URLSearchParams(location.search));
    applyTheme(parameters.theme);
    if (parameters.accent) applyAccent(parameters.accent);
    run(parameters, await checkSource(parameters.rules));
    post({ type: "ready" });
  } catch (error) {
    main.append(fault(error));
  }
  reportHeight(main);
}

applyTheme("auto");
offerKeyOrder();
document.body.append(main);
void start();
