/** Players as they, the others and the challenge's owner may see them. */

import { cluesByWord, roundsOf, withdrawnFrom } from "../../engine/rules/challenge.ts";
import { writeCsv } from "../../protocol/csv.ts";
import type { Player, Results, Standings } from "../../protocol/schemas/player-schemas.ts";
import type { Outcome } from "../games/formats.ts";
import type { StoredPlayer } from "./formats.ts";
import type { OpenChallenge } from "./open-challenge.ts";

/** Twice a lesson's most, for mended words. Games on a dictionary could otherwise make a column each. */
const MOST_CSV_WORDS = 1000;

/** Absent once the challenge's list is deleted, when nobody has a round left. */
type MaybeChallenge = OpenChallenge | undefined;

export function progressOf(
  { key, name, played, games, current }: StoredPlayer,
  challenge: MaybeChallenge,
): Omit<Player, "id" | "games"> {
  const answers = games.map(({ answer }) => answer);
  const most = challenge ? roundsOf(challenge, played, answers) : 0;
  if (most === null) return { key, name, rounds: null, played, done: false };
  const rounds = Math.max(most, played + (current ? 1 : 0));
  return { key, name, rounds, played, done: played >= rounds };
}

type MarkedGame = Outcome & { withdrawn?: true };

/** Gives a player's games, and marks those on a word that the lesson no longer has, such as a mended typo. */
function gameMarker(challenge: MaybeChallenge): (player: StoredPlayer) => MarkedGame[] {
  const isWithdrawn = challenge && withdrawnFrom(challenge);
  return ({ games }) =>
    games.map((game) => (isWithdrawn?.(game.answer) ? { ...game, withdrawn: true } : game));
}

export function viewPlayer(id: string, player: StoredPlayer, challenge: MaybeChallenge): Player {
  const clues = challenge && cluesByWord(challenge);
  const games = gameMarker(challenge)(player).map((game) => ({ ...game, clue: clues?.get(game.answer) }));
  return { id, ...progressOf(player, challenge), games };
}

export function resultsOf(players: StoredPlayer[], challenge: MaybeChallenge): Results {
  const gamesOf = gameMarker(challenge);
  return {
    players: players.map((player) => ({
      ...progressOf(player, challenge),
      live: player.raced === undefined ? undefined : true,
      games: gamesOf(player),
    })),
  };
}

type Totals = Record<"played" | "wins" | "misses" | "hints", number>;

/** `played` is given, since only the latest games are kept. */
function totalsOf(games: MarkedGame[], played = games.length): Totals {
  const counted = games.filter(({ withdrawn }) => !withdrawn);
  const sum = (count: (game: Outcome) => number): number =>
    counted.reduce((total, game) => total + count(game), 0);
  return {
    played: played - games.length + counted.length,
    wins: sum(({ status }) => +(status === "won")),
    misses: sum(({ misses }) => misses),
    hints: sum(({ hints }) => hints),
  };
}

export function standingsOf(players: StoredPlayer[], challenge: MaybeChallenge): Standings {
  const gamesOf = gameMarker(challenge);
  // Only wins decide the order, or giving up at once would beat trying and losing.
  const compare = ({ inWins: a }: { inWins: Totals }, { inWins: b }: { inWins: Totals }): number =>
    b.wins - a.wins || a.misses - b.misses || a.hints - b.hints;
  const ranked = players
    .map((player) => {
      const games = gamesOf(player);
      const inWins = totalsOf(games.filter(({ status }) => status === "won"));
      return { player, inWins, totals: totalsOf(games, player.played) };
    })
    .filter(({ totals }) => totals.played > 0)
    .sort(compare);
  let rank = 0;
  return {
    players: ranked.map(({ player, totals }, at) => {
      if (at === 0 || compare(ranked[at - 1], ranked[at]) !== 0) rank = at + 1;
      const { key, name, done } = progressOf(player, challenge);
      return { key, name, done, rank, ...totals, sender: player.sender };
    }),
  };
}

function describe({ status, misses, hints, withdrawn }: MarkedGame): string {
  const taken = hints > 0 ? `, ${hints} ${hints === 1 ? "hint" : "hints"}` : "";
  return `${status}, ${misses} ${misses === 1 ? "miss" : "misses"}${taken}${withdrawn ? ", withdrawn" : ""}`;
}

/** Players by words. */
export function resultsCsv(players: StoredPlayer[], challenge: MaybeChallenge): string {
  const answers = players.flatMap(({ games }) => games.map(({ answer }) => answer));
  const entries = challenge?.kind === "entries" ? challenge.playable : [];
  const words = [...new Set([...entries.map(({ word }) => word), ...answers])].slice(0, MOST_CSV_WORDS);
  const gamesOf = gameMarker(challenge);
  const rows = players.map((player) => {
    const { number, name } = player;
    const games = gamesOf(player);
    const { played, wins, misses, hints } = totalsOf(games, player.played);
    const byWord = Map.groupBy(games, ({ answer }) => answer);
    return [
      number,
      name,
      played,
      wins,
      misses,
      hints,
      ...words.map((word) => byWord.get(word)?.map(describe).join("; ")),
    ];
  });
  const header = ["No", "Name", "Played", "Won", "Misses", "Hints", ...words];
  return writeCsv([header, ...rows]);
}
