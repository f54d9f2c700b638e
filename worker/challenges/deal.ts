import { ok } from "../../engine/result.ts";
import { type Deal, type DealRequest, deal, withSecrets } from "../../engine/rules/challenge.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { GameWithWords } from "../games/formats.ts";
import { gameFromPlan, seriesOfList } from "../games/new-game.ts";
import { randomId } from "../platform/ids.ts";
import type { OpenChallenge } from "./open-challenge.ts";

async function withWords(env: Env, challenge: OpenChallenge, dealt: Deal): Promise<ApiResult<GameWithWords>> {
  const { list, rematch, revision = 0 } = challenge;
  if ("plan" in dealt) return gameFromPlan(env, dealt.plan, list);
  if (rematch) return ok(rematch);
  return ok({
    stored: {
      version: 2,
      record: dealt.record,
      hand: dealt.hand && { ...dealt.hand, revision },
      contents: { kind: "inline", name: "" },
      hasWords: true,
      series: seriesOfList(list),
      recent: [],
      movedAt: Date.now(),
    },
    inlineText: "",
  });
}

/** A new game of a challenge, ready to be stored. */
export async function dealGame(
  env: Env,
  challenge: OpenChallenge,
  request: DealRequest,
): Promise<ApiResult<GameWithWords>> {
  const dealt = deal(challenge, request, randomId());
  const game = dealt.ok ? await withWords(env, challenge, dealt.value) : dealt;
  if (!game.ok) return game;
  const { stored, inlineText } = game.value;
  const record = withSecrets(challenge, stored.record);
  const recent = request.isRound ? [] : request.answers;
  return ok({ stored: { ...stored, record, recent, movedAt: Date.now() }, inlineText });
}
