/** The confession's animation, as frames: what the cards show, and for how long. */

import * as t from "#messages/confession";
import type { Review } from "../../../engine/rules/types.ts";
import { sleep } from "../../lib/motion.ts";
import { redraw } from "../../lib/redraw.ts";
import { keyOf, nameGuess, type Script } from "../../lib/text.ts";
import { switchesIn } from "./summary.ts";
import { before } from "./turns.ts";

export interface Hand {
  word: string;
  /** The player's board at the time. */
  pattern: string;
  caption: string;
  /** Whether the guess would have found this character. */
  isStruck?(character: string): boolean;
}

const OPENING_MS = 1200;
const SWITCHES_MS = 4800;
const SLOWEST_SWITCH_MS = 2200;
/** Any more in the same time could not be read, so the rest are only counted. */
const MOST_SWITCHES = 3;
/** The share of a switch's time for which the old word is seen to be caught. */
const CAUGHT = 0.4;

export function framesOf(review: Review, script: Script): (Hand & { ms: number })[] {
  const { opening, turns } = review;
  const shown = turns.filter((turn) => turn.dodged).slice(0, MOST_SWITCHES);
  const ms = Math.min(SLOWEST_SWITCH_MS, SWITCHES_MS / shown.length);
  return [
    { word: opening.target, pattern: opening.pattern, caption: t.atFirst, ms: OPENING_MS },
    ...shown.flatMap((turn) => {
      const guess = nameGuess(turn, script.lang);
      return [
        {
          word: turn.held,
          pattern: before(review, turns.indexOf(turn)).pattern,
          caption: t.tried({ guess }),
          isStruck: (character: string) =>
            turn.kind === "word" ? !turn.hit : keyOf(character, script) === turn.guess,
          ms: ms * CAUGHT,
        },
        {
          word: turn.target,
          pattern: turn.pattern,
          caption: (turn.hit ? t.switched : t.slipped)({ guess }),
          ms: ms * (1 - CAUGHT),
        },
      ];
    }),
  ];
}

/** Where the cards come to rest. */
function lastHand(review: Review): Hand {
  const { pattern, possible } = before(review, review.turns.length);
  const switches = switchesIn(review);
  const caption = switches ? t.ended({ switches: switches, others: possible - 1 }) : t.held;
  return { word: review.answer, pattern, caption };
}

/** Which hand the cards show. Each guess that would have struck lights up, and the cards turn to another word. */
export class Cards {
  hand: Hand;
  /** The frames being played. Another run, or a skip, ends this one. */
  #run: object | undefined;

  constructor(
    readonly review: Review,
    readonly script: Script,
    readonly slowness: number,
  ) {
    this.hand = lastHand(review);
  }

  get isPlaying(): boolean {
    return !!this.#run;
  }

  rest(): void {
    this.#run = undefined;
    this.hand = lastHand(this.review);
    redraw();
  }

  async play(): Promise<void> {
    const frames = framesOf(this.review, this.script);
    this.#run = frames;
    for (const frame of frames) {
      this.hand = frame;
      redraw();
      await sleep(frame.ms * this.slowness);
      if (this.#run !== frames) return;
    }
    this.rest();
  }
}
