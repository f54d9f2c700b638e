import * as t from "#messages/play";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { countOf, isOpenCheat } from "../features/play/remarks.ts";
import { h, prefersReducedMotion, setChildren, span } from "../lib/dom.ts";
import * as format from "../lib/format.ts";

export interface Tally {
  element: HTMLElement;
  show(game: Game): void;
}

const FALL_MS = 700;
/** A resumed game does not say how many words it began with. Its bar starts from this many, so as not to refill. */
const USUAL_OPENING = 200;

/** The count of possible words, which runs down as guesses rule them out. */
export function createTally(first: Game): Tally | undefined {
  const most = countOf(first);
  // A word that was the only one from the start has no chase to show.
  if (!most || (most === 1 && !first.turns)) return undefined;
  const count = span("possible");
  const element = span("tally", count);
  const full = first.turns ? Math.max(most, USUAL_OPENING) : most;
  let shown = most;
  let frame = 0;

  function draw(left: number): void {
    const isCornered = left === 1 && isOpenCheat(first);
    const parts = t.possible({ count: left, number: h("b", {}, format.number(left)) });
    setChildren(count, isCornered && h("strong", {}, t.corneredStamp), ...parts);
    element.classList.toggle("cornered", isCornered);
    // On a logarithmic scale, the last few words are worth as much of the bar as the first thousand.
    element.style.setProperty("--share", String(Math.log(left) / Math.log(full)));
  }
  draw(most);

  return {
    element,
    show({ possible = shown, status }) {
      if (possible === shown || status === "won") return;
      const [from, start] = [shown, performance.now()];
      shown = possible;
      setChildren(element, count, h("i", { "aria-hidden": "true" }, t.fall({ count: from - possible })));
      cancelAnimationFrame(frame);
      (function fall(): void {
        const done = prefersReducedMotion() ? 1 : Math.min(1, (performance.now() - start) / FALL_MS);
        draw(Math.ceil(possible + (from - possible) * (1 - done) ** 3));
        if (done < 1) frame = requestAnimationFrame(fall);
      })();
    },
  };
}
