import * as commonText from "#messages/common";
import * as t from "#messages/share";
import type { Review } from "../../../engine/rules/types.ts";
import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { localDate } from "../../lib/dates.ts";
import * as format from "../../lib/format.ts";
import { hostOf } from "../../lib/modes.ts";
import { hostsIn, scoreLine, switchesIn } from "./summary.ts";

function hostsOf(game: Game, review?: Review): string | undefined {
  // Only the review knows who answered in an x-ray game.
  if (game.xray && !review) return undefined;
  const modes = game.mystery ? ["mystery"] : review ? hostsIn(review) : [game.mode];
  return format.and(modes.map((mode) => hostOf(mode).title));
}

function resultOf({ status, xray, branch }: Game): string {
  return (status === "won" ? t.won : t.lost)[branch ? "branch" : xray ? "xray" : "plain"];
}

/** A result to send on. It names no letter, word or game id, and keeps a challenge's secret host secret. */
export function shareText(site: string, game: Game, review?: Review, challenge?: Challenge): string {
  const keepsSecret = challenge?.conceal || challenge?.mode === "mystery";
  const subject = challenge
    ? (challenge.date ?? (!challenge.untitled && challenge.title))
    : hostsOf(game, review);
  const name = challenge?.conceal ? commonText.plainName : commonText.name;
  const switches = review && !keepsSecret ? switchesIn(review) : 0;
  return [
    subject ? `${name} · ${subject}` : name,
    `${resultOf(game)} · ${scoreLine(keepsSecret ? { ...game, par: undefined } : game)}`,
    review?.turns.map(({ hit }) => (hit ? "🟩" : "❌")).join(""),
    switches && t.changed({ count: switches }),
    site + (challenge?.date === localDate() ? "/daily" : challenge ? `/c/${challenge.id}` : "/"),
  ]
    .filter(Boolean)
    .join("\n");
}
