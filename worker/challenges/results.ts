/** Players as they, their rivals and the challenge's owner may see them. */

import Papa from "papaparse";
import { entriesLeft } from "../../engine/rules/lesson.ts";
import { labelOf } from "../../engine/words/labels.ts";
import { tidy } from "../../engine/words/spelling.ts";
import type { Player, Results, Standings } from "../../protocol/schemas/player-schemas.ts";
import type { Outcome } from "../games/formats.ts";
import type { StoredPlayer } from "./formats.ts";
import type { OpenChallenge } from "./open-challenge.ts";

/** Twice a lesson's most, for mended words. Games on a dictionary could otherwise make a column each. */
const MOST_CSV_WORDS = 1000;

/** Absent once the challenge's list is deleted, when nobody has a round left. */
type Lesson = OpenChallenge | undefined;

/** Games in all, for someone who has played these. They follow the entries, so a word that is added or mended is one more. */
export function roundsOf(lesson: Lesson, played: number, answers: string[]): number | null {
  if (lesson?.mostGames === null) return null;
  const left = lesson?.playable && entriesLeft(lesson.playable, answers);
  return Math.min(lesson?.mostGames ?? 0, played + (left?.length ?? Number.POSITIVE_INFINITY));
}

export function progressOf(
  { key, name, played, games, current }: StoredPlayer,
  lesson: Lesson,
): Omit<Player, "id" | "games"> {
  const most = roundsOf(
    lesson,
    played,
    games.map(({ answer }) => answer),
  );
  if (most === null) return { key, name, rounds: null, played, done: false };
  const rounds = Math.max(most, played + (current ? 1 : 0));
  return { key, name, rounds, played, done: played >= rounds };
}

type MarkedGame = Outcome & { withdrawn?: true };

/** Gives a player's games, and marks those on a word that the lesson no longer has, such as a mended typo. */
function gameMarker(lesson: Lesson): (player: StoredPlayer) => MarkedGame[] {
  const entries = lesson?.single ? undefined : (lesson?.entries ?? lesson?.playable);
  const words = entries && new Set(entries.map(({ word }) => word));
  return ({ games }) =>
    games.map((game) => (!words || words.has(game.answer) ? game : { ...game, withdrawn: true }));
}

export function viewPlayer(id: string, player: StoredPlayer, lesson: Lesson): Player {
  const { answer = "", clue } = lesson?.settings ?? {};
  const entries = lesson?.entries ?? [{ word: tidy(answer), clue: labelOf(clue, "") || undefined }];
  const clues = new Map(entries.map((entry) => [entry.word, entry.clue]));
  const games = gameMarker(lesson)(player).map((game) => ({ ...game, clue: clues.get(game.answer) }));
  return { id, ...progressOf(player, lesson), games };
}

export function resultsOf(players: StoredPlayer[], lesson: Lesson): Results {
  const gamesOf = gameMarker(lesson);
  return {
    players: players.map((player) => ({
      ...progressOf(player, lesson),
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

export function standingsOf(players: StoredPlayer[], lesson: Lesson): Standings {
  const gamesOf = gameMarker(lesson);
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
      const { key, name, done } = progressOf(player, lesson);
      return { key, name, done, rank, ...totals, sender: player.sender };
    }),
  };
}

function describe({ status, misses, hints, withdrawn }: MarkedGame): string {
  const taken = hints > 0 ? `, ${hints} ${hints === 1 ? "hint" : "hints"}` : "";
  return `${status}, ${misses} ${misses === 1 ? "miss" : "misses"}${taken}${withdrawn ? ", withdrawn" : ""}`;
}

/** Players by words. The byte order mark tells Excel that it is UTF-8, and no cell can be taken for a formula. */
export function resultsCsv(players: StoredPlayer[], lesson: Lesson): string {
  const answers = players.flatMap(({ games }) => games.map(({ answer }) => answer));
  const words = [...new Set([...(lesson?.playable ?? []).map(({ word }) => word), ...answers])].slice(
    0,
    MOST_CSV_WORDS,
  );
  const gamesOf = gameMarker(lesson);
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
  return `\ufeff${Papa.unparse([header, ...rows], { escapeFormulae: true })}\r\n`;
}
