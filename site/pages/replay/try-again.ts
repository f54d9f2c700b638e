import * as t from "#messages/replay";
import type { ReviewTurn } from "../../../engine/rules/types.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { api } from "../../lib/api.ts";
import { alertLine, button, div, h, p, setChildren } from "../../lib/dom.ts";
import { linkTo } from "../../lib/links.ts";
import { explain } from "../../lib/refusals.ts";
import { nameGuess } from "../../lib/text.ts";

export interface TryAgain {
  element: HTMLElement;
  show(step: number): void;
}

/** Offers a branch that takes a step's guess back, so that the player can make a better one. */
export function createTryAgain({ id, lang }: Game, turns: ReviewTurn[]): TryAgain {
  const note = p("aside");
  const fault = h("div");
  const start = button(t.tryAgain, branch);
  let kept = 0;

  async function branch(): Promise<void> {
    if (start.ariaDisabled) return;
    start.ariaDisabled = "true";
    try {
      location.assign(linkTo(`/g/${(await api.branch(id, kept)).id}`));
    } catch (error) {
      setChildren(fault, alertLine(explain(error)));
    }
    start.ariaDisabled = null;
  }

  return {
    element: div("try-again", start, note, fault),
    show(step) {
      kept = Math.max(0, step - 1);
      setChildren(note, step ? t.takesBack({ guess: nameGuess(turns[kept], lang) }) : t.fromTheStart);
      setChildren(fault);
    },
  };
}
