import "../styles/widget.css";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import type { EndingOptions } from "../ending/ending.ts";
import { GameController } from "../game/controller.ts";
import { createAfter } from "../game/create.ts";
import { notice } from "../game/notice.ts";
import { alertLine, button, h } from "../lib/dom.ts";
import { explain } from "../lib/refusals.ts";
import { applyTheme } from "../lib/theme.ts";
import * as t from "../messages/index.ts";
import { applyAccent } from "./accent.ts";
import { reportHeight } from "./height.ts";
import { ParameterError, readParameters, type WidgetParameters } from "./parameters.ts";
import { post, progressOf, takeCommands } from "./post-message.ts";
import { checkSource, type Source } from "./source.ts";

const heading = h("h1", { class: "spoken" }, t.plainName);
const main = h("main", {}, heading);

function fault(error: unknown): HTMLElement {
  const text = error instanceof ParameterError ? error.message : explain(error, t.setupRefusals);
  return notice("balloons", t.widget.cannotStart, alertLine(text));
}

/** The game lives in this frame's memory alone, so two widgets never share one, and no storage is needed. */
function run({ rules, picture }: WidgetParameters, { challenge, warning }: Source): void {
  const request = challenge ? { challenge: challenge.id } : rules;
  const controller: GameController = new GameController({
    picture: () => picture,
    ending,
    onAnswer({ letter, word }, { hit, repeated, ...game }) {
      post({ type: "guess", ...(letter ? { letter } : { word }), hit, repeated, ...progressOf(game) });
    },
    onView({ answer, hints, ...game }) {
      if (game.status !== "playing") post({ type: "end", answer, hints, ...progressOf(game) });
    },
  });
  let isStarting = false;

  async function newGame(): Promise<void> {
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
    return {
      verdict: game.mystery && !challenge?.conceal ? {} : undefined,
      actions: () => [
        button(t.ending.playAgain, play, "primary"),
        // A sandboxed frame may not open a window.
        origin !== "null" &&
          h("a", { class: "button", href: `/g/${game.id}/replay`, target: "_blank" }, t.ending.replay),
      ],
    };
  }

  const isPlain = challenge?.conceal || rules.mode === "normal";
  const name = isPlain || challenge ? t.plainName : t.common.name;
  const title = challenge?.date
    ? t.widget.daily(challenge.date)
    : challenge?.untitled === false
      ? challenge.title
      : name;
  const line = isPlain || challenge ? t.widget.plainLine : t.widget.line;
  controller.present(
    notice(picture, title, h("p", {}, warning ?? line), button(t.common.play, play, "primary start")),
  );
  main.append(controller.element);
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
document.body.append(main);
void start();
