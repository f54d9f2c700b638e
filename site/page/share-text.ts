import type { Review } from "../../engine/rules/types.ts";
import type { Challenge, Game } from "../../protocol/responses.ts";
import { dodgesIn, score } from "../ending/story.ts";
import { MODES } from "../lib/modes.ts";
import { formatTimes } from "../lib/text.ts";

/** A result to send on. It names no letter, word or game id, and keeps a challenge's secret host secret. */
export function shareText(site: string, game: Game, review?: Review, challenge?: Challenge): string {
  const keepsSecret = challenge?.conceal || challenge?.mode === "mystery";
  const subject =
    challenge?.date ?? challenge?.title ?? `${MODES[game.mystery ? "mystery" : game.mode].name} host`;
  const name = challenge?.conceal ? "Hangman" : "Cheating Hangman";
  const dodges = review && !keepsSecret ? dodgesIn(review) : 0;
  return [
    subject && subject !== name && subject !== "Hangman" ? `${name} · ${subject}` : name,
    `${game.status === "won" ? "Won" : "Lost"} · ${score(keepsSecret ? { ...game, par: undefined } : game)}`,
    review?.turns.map(({ hit }) => (hit ? "🟩" : "❌")).join(""),
    dodges && `It changed its word ${formatTimes(dodges)}.`,
    site + (challenge?.date ? "/daily" : challenge ? `/c/${challenge.id}` : "/"),
  ]
    .filter(Boolean)
    .join("\n");
}
