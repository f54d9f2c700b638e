import * as t from "#messages/confession";
import type { Review } from "../../../engine/rules/types.ts";
import { hostOf } from "../../lib/modes.ts";
import { hostsIn, switchesIn } from "./summary.ts";

/** The host's admission, in a headline and a sentence. `isAcquitted`: the player said that it played fair. */
export function admission(review: Review, isAcquitted = false): [headline: string, detail: string] {
  const switches = review.turns.filter((turn) => turn.dodged);
  const hosts = hostsIn(review);
  const names = hosts.map((mode) => hostOf(mode).inSentence);
  if (switches.length) {
    const isKind = switches.every(({ mode }) => mode === "helpful");
    return [isKind ? t.helped : t.cheated, t.changed({ hosts: names, count: switches.length })];
  }
  if (hosts.every((mode) => mode === "normal")) return [t.fair, t.oneWord];
  return [isAcquitted ? t.fairThisTime : t.ready, t.unchanged({ hosts: names })];
}

/**
 * "It cheated" may mean that the host changed its word, or that it was the kind that would. Where it would
 * have and never did, both verdicts are true.
 */
export function judgeVerdict(review: Review, accused: boolean): { isRight: boolean; stamp: string } {
  const hasCheated = switchesIn(review) > 0;
  if (accused === hasCheated) return { isRight: true, stamp: t.calledIt };
  if (hasCheated) return { isRight: false, stamp: t.fooled };
  const isRight = review.mode !== "normal";
  return { isRight, stamp: isRight ? t.suspected : t.notGuilty };
}

export const spokenAdmission = (review: Review, accused?: boolean): string =>
  review.opening.possible > 1 ? admission(review, accused === false).join(" ") : t.noChoice;
