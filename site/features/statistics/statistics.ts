import * as v from "valibot";
import type { Mode } from "../../../engine/rules/types.ts";
import { dayBefore } from "../../lib/dates.ts";
import { listOf, maybe, text } from "../../lib/schemas.ts";
import { createStore } from "../../lib/store.ts";
import { baseLanguage } from "../../lib/text.ts";
import {
  newTally,
  parseScores,
  type RecentGame,
  type Result,
  type Scores,
  scoreFields,
  sizeOf,
  sumOf,
} from "./scores.ts";

/** Scores stay apart by the browser that counted them, so that an import can tell what is new. */
export interface BrowserScores extends Scores {
  /** Absent from what version 1 counted. */
  id?: string;
  /** The language of the words. A browser has a record for each. */
  lang: string;
}

export const VERSION = 3;

export interface Statistics {
  version: typeof VERSION;
  /** This browser's id, once it has counted something. */
  own?: string;
  /** This browser's come first. */
  browsers: BrowserScores[];
}

/** All that is counted of a finished game. */
export interface CountedGame extends Result, RecentGame {
  lang: string;
  mode: Mode;
  isRungWin?: boolean;
}

const RECENT_KEPT = 100;

const language = v.pipe(
  v.string(),
  v.check((lang) => /^[a-z]{2,3}$/.test(lang)),
);

const stored = v.object({
  own: maybe(text),
  // Versions 1 and 2 named no language, and their built-in words were English.
  browsers: listOf(v.object({ id: maybe(text), lang: v.fallback(language, "en"), ...scoreFields })),
});

export function parseStatistics(raw: Record<string, unknown>): Statistics {
  // Version 1 has one browser's scores, at the top.
  const { own, browsers: all } = v.parse(stored, { browsers: [raw], ...raw });
  const browsers = all.filter((each) => sizeOf(each) || Object.keys(each.daily).length);
  // Versions 1 and 2 recorded neither hints nor par, so their wins have no stars.
  if (raw.version === 1 || raw.version === 2)
    for (const tally of browsers.flatMap(({ modes }) => Object.values(modes)))
      tally.beaten = tally.won > 0 || undefined;
  return { version: VERSION, own, browsers };
}

export const statisticsStore = createStore("statistics", parseStatistics);

/** Regional spellings, such as `pt-BR`, count with their language. */
export const sumIn = ({ browsers }: Statistics, lang: string): Scores =>
  sumOf(browsers.filter((each) => each.lang === baseLanguage(lang)));

let last: { of: Statistics; lang: string; sum: Scores } | undefined;

/** What every browser has counted with the words of a language. Cheap enough for every render. */
export function scoresIn(lang: string): Scores {
  const statistics = statisticsStore.read();
  if (last?.of !== statistics || last.lang !== lang)
    last = { of: statistics, lang, sum: sumIn(statistics, lang) };
  return last.sum;
}

// Drawn once, so that an unsaved change gives the same id each time that it is run. Not by `crypto.randomUUID`, which
// a page served over plain HTTP lacks.
const newId = Math.random().toString(36).slice(2);

/** What this browser has counted in a language, to be changed. */
function ownScores(statistics: Statistics, tag: string): Scores {
  statistics.own ??= newId;
  const [{ browsers, own: id }, lang] = [statistics, baseLanguage(tag)];
  const held = browsers.find((each) => each.id === id && each.lang === lang);
  if (!held) browsers.unshift({ id, lang, ...parseScores({}) });
  return held ?? browsers[0];
}

/** Counts a game once, however many tabs report it. A day's puzzle counts again only to join the streak. */
export function addResult(statistics: Statistics, game: CountedGame): void {
  const { lang, mode, won, misses, stars, late, key, at, overPar, date } = game;
  const sum = sumIn(statistics, lang);
  const held = date && sum.daily[date];
  if (sum.recent.some((each) => each.key === key) || (held && (late || !held.late))) return;
  const own = ownScores(statistics, lang);
  const tally = own.modes[mode] ?? newTally(sum.modes[mode]?.streak);
  tally.played++;
  tally.won += Number(won);
  tally.misses += misses;
  tally.stars += stars ?? 0;
  tally.rungWins += Number(!!game.isRungWin);
  tally.streak = won ? tally.streak + 1 : 0;
  tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
  own.modes[mode] = tally;
  own.recent = [...own.recent, { key, at, won, overPar, date }].slice(-RECENT_KEPT);
  if (date) own.daily[date] = { won, misses, stars, late };
}

export function addVerdict(statistics: Statistics, lang: string, isRight: boolean): void {
  const { verdicts } = ownScores(statistics, lang);
  verdicts.made++;
  verdicts.right += Number(isRight);
}

/** Daily puzzles won in a row, each on its day. Today's does not break the run until it is lost. */
export function dailyStreak({ daily }: Scores, today: string): number {
  let streak = 0;
  let day = daily[today] && !daily[today].late ? today : dayBefore(today);
  for (; daily[day]?.won && !daily[day].late; day = dayBefore(day)) streak++;
  return streak;
}

export function bestDailyStreak({ daily }: Scores): number {
  const runs: Record<string, number> = {};
  let best = 0;
  for (const day of Object.keys(daily).sort()) {
    runs[day] = daily[day].won && !daily[day].late ? (runs[dayBefore(day)] ?? 0) + 1 : 0;
    best = Math.max(best, runs[day]);
  }
  return best;
}
