import "../styles/widget.css";
import type { Game } from "../../protocol/responses.ts";
import { createEnding } from "../ending/ending.ts";
import { createAfter } from "../game/create.ts";
import { notice } from "../game/notice.ts";
import { Stage } from "../game/stage.ts";
import { explain } from "../lib/api.ts";
import { button, h } from "../lib/dom.ts";
import { applyTheme } from "../lib/theme.ts";
import { applyAccent } from "./accent.ts";
import { reportHeight } from "./height.ts";
import { post, progressOf, takeCommands } from "./messages.ts";
import { ParameterError, readParameters, type WidgetParameters } from "./parameters.ts";
import { checkSource, type Source } from "./source.ts";

const heading = h("h1", { class: "spoken" }, "Hangman");
const main = h("main", {}, heading);

function fault(error: unknown): HTMLElement {
  const text = error instanceof ParameterError ? error.message : explain(error);
  return notice("balloons", "This game cannot start", h("p", { role: "alert" }, text));
}

/** The game lives in this frame's memory alone, so two widgets never share one, and no storage is needed. */
function run({ rules, picture }: WidgetParameters, { challenge, warning }: Source): void {
  const request = challenge ? { challenge: challenge.id } : rules;
  const stage: Stage = new Stage({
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
    await stage.session
      .open(() => createAfter(request, stage.session.game))
      .catch((error) => stage.present(fault(error)));
  }

  async function play(): Promise<void> {
    if (isStarting) return;
    isStarting = true;
    await newGame();
    isStarting = false;
  }

  function ending(game: Game): HTMLElement {
    return createEnding(game, {
      picture,
      announce: (text) => stage.announce(text),
      verdict: game.mystery && !challenge?.conceal ? {} : undefined,
      actions: () => [
        button("Play again", play, "primary"),
        // A sandboxed frame may not open a window.
        origin !== "null" &&
          h("a", { class: "button", href: `/g/${game.id}/replay`, target: "_blank" }, "Replay"),
      ],
    });
  }

  const isPlain = challenge?.conceal || rules.mode === "normal";
  const title = challenge?.title || (isPlain ? "Hangman" : "Cheating Hangman");
  const line =
    isPlain || challenge ? "Find the word, a letter at a time." : "The host may cheat, but it never lies.";
  stage.present(notice(picture, title, h("p", {}, warning ?? line), button("Play", play, "primary start")));
  main.append(stage.element);
  takeCommands({ newGame, guess: (guess) => stage.guess(guess) });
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
