import type { Review } from "../../engine/rules/types.ts";
import { hostOf } from "../lib/modes.ts";
import * as t from "../messages/index.ts";
import { dodgesIn, hostsIn } from "./summary.ts";

/** The host's admission, in a headline and a sentence. `isAcquitted`: the player said that it played fair. */
export function admission(review: Review, isAcquitted = false): [headline: string, detail: string] {
  const dodges = review.turns.filter((turn) => turn.dodged);
  const hosts = hostsIn(review);
  const names = hosts.map((mode) => hostOf(mode).inSentence);
  if (dodges.length) {
    const isKind = dodges.every(({ mode }) => mode === "helpful");
    return [isKind ? t.ending.helped : t.ending.cheated, t.ending.changed(names, dodges.length)];
  }
  if (hosts.every((mode) => mode === "normal")) return [t.ending.fair, t.ending.oneWord];
  return [isAcquitted ? t.ending.fairThisTime : t.ending.ready, t.ending.unchanged(names)];
}

/**
 * "It cheated" may mean that the host changed its word, or that it was the kind that would. Where it would
 * have and never did, both verdicts are true.
 */
export function judgeVerdict(review: Review, accused: boolean): { isRight: boolean; stamp: string } {
  const hasCheated = dodgesIn(review) > 0;
  if (accused === hasCheated) return { isRight: true, stamp: t.ending.calledIt };
  if (hasCheated) return { isRight: false, stamp: t.ending.fooled };
  const isRight = review.mode !== "normal";
  return { isRight, stamp: isRight ? t.ending.suspected : t.ending.notGuilty };
}
