import * as ladderText from "#messages/ladder";
import { locale } from "#messages/language";
import * as navText from "#messages/nav";
import * as t from "#messages/statistics";
import type { Mode } from "../../../engine/rules/types.ts";
import { localDate } from "../../lib/dates.ts";
import { download } from "../../lib/download.ts";
import { number } from "../../lib/format.ts";
import { hostOf, MODE_IDS } from "../../lib/modes.ts";
import { redraw } from "../../lib/redraw.ts";
import { wordsLanguage } from "../../lib/settings.ts";
import { baseLanguage } from "../../lib/text.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { fields, menu, type Option } from "../../ui/fields.ts";
import { figures } from "../../ui/figures.ts";
import { effect, html, type View, when } from "../../ui/view.ts";
import { dailySpread, parChart } from "./charts.ts";
import * as css from "./dialog.css";
import { Importer } from "./importer.ts";
import type { Scores, Tally } from "./scores.ts";
import { bestDailyStreak, dailyStreak, scoresIn, statisticsStore } from "./statistics.ts";
import { writeExport } from "./statistics-file.ts";

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

const cellsOf = ({ played, won, misses, bestStreak }: Tally): string[] => [
  number(played),
  number(won / played, { style: "percent" }),
  number(misses / played, ONE_DECIMAL),
  number(bestStreak),
];

function hostRow(mode: Mode, tally: Tally): View {
  const beaten = when(tally.beaten, () => html` <small class=${css.beaten}>${ladderText.beaten}</small>`);
  return html`<tr><th scope="row">${hostOf(mode).name}${beaten}</th>${cellsOf(tally).map((cell) => html`<td>${cell}</td>`)}</tr>`;
}

function scoresView(scores: Scores): View {
  const { modes, verdicts, daily } = scores;
  const tallies = Object.values(modes);
  if (!tallies.length && !Object.keys(daily).length) return html`<p>${t.empty}</p>`;
  const totals: [string, string][] = [
    [t.stars, number(tallies.reduce((sum, { stars }) => sum + stars, 0))],
    [t.streak, number(dailyStreak(scores, localDate()))],
    [t.best, number(bestDailyStreak(scores))],
  ];
  if (verdicts.made) totals.push([t.mysteries, `${verdicts.right}/${verdicts.made}`]);
  return html`
    ${figures(...totals)}
    ${parChart(scores)}
    ${dailySpread(scores)}
    <table class=${css.hosts}>
      <thead><tr>${Object.values(t.columns).map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${MODE_IDS.map((mode) => when(modes[mode], (tally) => hostRow(mode, tally)))}</tbody>
    </table>`;
}

/** Only for someone who has played with the words of another language than the one that is shown first. */
function languageMenu(first: string, shown: string, onChange: (lang: string) => void): View {
  const langs = new Set([first, ...statisticsStore.read().browsers.map(({ lang }) => lang)]);
  const names = new Intl.DisplayNames(locale, { type: "language" });
  const options = [...langs].map((lang): Option => [lang, names.of(lang) ?? lang]);
  return when(langs.size > 1, () => fields(menu(t.language, options, shown, onChange)));
}

/** A language with no scores gives way to one that has some, or they would seem lost, as after an import. */
function withScores(lang: string): string {
  const langs = statisticsStore.read().browsers.map((each) => each.lang);
  return langs.includes(lang) ? lang : (langs[0] ?? lang);
}

/** Opens on the scores with the words of a language, by default those of the front page. */
export function openStatistics(lang = wordsLanguage()): void {
  let chosen: string | undefined;
  const shown = (): string => chosen ?? withScores(baseLanguage(lang));
  function show(other: string): void {
    chosen = other;
    redraw();
  }
  const importer = new Importer();
  let picker: HTMLInputElement | undefined;
  const save = (): void =>
    download(`${t.fileName}.json`, writeExport(statisticsStore.read()), "application/json");

  async function load(): Promise<void> {
    if (!picker?.files?.[0]) return;
    await importer.load(picker.files[0]);
    // Or the same file could not be chosen again.
    picker.value = "";
  }

  /** The puzzle on the page may be one that an import has brought. Loaded again, it is a second try. */
  const dailiesPlayed = (): number => Object.keys(scoresIn(lang).daily).length;
  const playedBefore = dailiesPlayed();
  function onClose(): void {
    if (/^\/(c\/)?daily\b/.test(location.pathname) && dailiesPlayed() > playedBefore) location.reload();
  }

  openDialog(
    navText.statistics,
    () => html`
      ${languageMenu(baseLanguage(lang), shown(), show)}
      ${scoresView(scoresIn(shown()))}
      <p class="aside" role="status">${importer.status}${when(importer.addApart, (add) => [" ", button(t.otherGames, add, "quiet")])}</p>
      <div class="row">${button(t.export, save)}${button(t.import, () => picker?.click())}</div>
      <input type="file" accept=".json,application/json" hidden @change=${load} ${effect<HTMLInputElement>(true, (input) => (picker = input))}>`,
    onClose,
  );
}
