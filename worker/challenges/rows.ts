/** The results and the standings, and the owner's changes to their rows. */
import { fail, ok } from "../../engine/result.ts";
import { classOf } from "../../protocol/class-ids.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { Results, Standings } from "../../protocol/schemas/player-schemas.ts";
import { challengeNotFound, playerNotFound } from "./call-challenge.ts";
import { showsStandings } from "./open-challenge.ts";
import { type ChallengeParts, openIfPossible, owned } from "./parts.ts";
import { resultsOf, standingsOf } from "./results.ts";
import { resultsCsv } from "./results-csv.ts";
import { GUESTS, type Roster, type Row } from "./roster.ts";

/** The rows of the pupils who have made a guess. Opening a lesson earns no score, since it may be a tap on the wrong name. */
export function begunRows({ roster, games }: ChallengeParts): Row[] {
  const rows = roster.rows();
  const unbegun = new Set(
    rows.filter((row) => row.every(({ played, begun }) => played === 0 && !begun)).map(([{ key }]) => key),
  );
  if (unbegun.size === 0) return rows;
  for (const { player, record } of games.inProgress(unbegun))
    if (record.turns.length > 0) unbegun.delete(player);
  return rows.filter(([{ key }]) => !unbegun.has(key));
}

/** As text, so that the Worker only passes it on. */
export async function readResults(
  parts: ChallengeParts,
  id: string,
  token: string,
  asCsv: boolean,
): Promise<ApiResult<string>> {
  const stored = await owned(parts, id, token);
  if (!stored.ok) return stored;
  const challenge = await openIfPossible(parts);
  const { roster } = parts;
  const rows = classOf(id) ? begunRows(parts) : roster.rows();
  const results: Results = { players: resultsOf(rows, challenge), roomRounds: roster.roomRounds };
  const words = challenge.kind === "entries" ? challenge.playable.map(({ word }) => word) : [];
  return ok(asCsv ? resultsCsv(results, words) : `${JSON.stringify(results)}\n`);
}

export async function readStandings(parts: ChallengeParts, id: string): Promise<ApiResult<Standings>> {
  const stored = parts.store.challenge;
  if (!stored) return challengeNotFound(id);
  if (classOf(id) || !showsStandings(stored))
    return fail("standings_hidden", "Only this challenge's owner may see its results.");
  const challenge = await openIfPossible(parts);
  return ok(standingsOf(parts.roster.rows(), challenge));
}

export async function removeRow(
  parts: ChallengeParts,
  id: string,
  token: string,
  key: string,
): Promise<ApiResult<null>> {
  const stored = await owned(parts, id, token);
  if (!stored.ok) return stored;
  const { roster } = parts;
  const player = roster.get(key);
  if (!player) return playerNotFound();
  const row = roster.rowOf(player);
  roster.remove(row);
  // A pupil comes back under the same key, and must not then be credited with an old game.
  if (classOf(id)) parts.games.eraseOf(new Set([row[0].key]));
  return ok(null);
}

/** Changes the rows with these keys for their owner, and gives the results. */
export async function changeRows(
  parts: ChallengeParts,
  id: string,
  token: string,
  keys: string[],
  change: (roster: Roster, rows: Row[]) => void,
): Promise<ApiResult<string>> {
  const stored = await owned(parts, id, token);
  if (!stored.ok) return stored;
  if (classOf(id)) return fail("invalid_field", "Each row of a class's lesson is a pupil's. Edit the class.");
  if (keys.includes(GUESTS))
    return fail("invalid_field", "The guests' row is no one player's. It can only be removed.");
  const { roster } = parts;
  const rows = keys.flatMap((key) => roster.get(key) ?? []).map((player) => roster.rowOf(player));
  if (rows.length < keys.length) return playerNotFound();
  change(roster, rows);
  return readResults(parts, id, token, false);
}
