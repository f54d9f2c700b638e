import * as navText from "#messages/nav";
import * as t from "#messages/statistics";
import type { Mode } from "../../engine/rules/types.ts";
import { newTally, type Scores } from "../features/statistics/scores.ts";
import {
  type BrowserScores,
  bestDailyStreak,
  dailyStreak,
  statisticsStore,
} from "../features/statistics/statistics.ts";
import {
  LARGEST_FILE_BYTES,
  merge,
  readExport,
  writeExport,
} from "../features/statistics/statistics-file.ts";
import { localDate } from "../lib/dates.ts";
import { button, type Child, div, dl, figure, h, setChildren, span } from "../lib/dom.ts";
import * as format from "../lib/format.ts";
import { HOST_MODE_IDS, hostOf, MODE_IDS } from "../lib/modes.ts";
import { openDialog } from "./dialog.ts";

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

function hostRows(mode: Mode, { played, won, misses, bestStreak } = newTally()): HTMLElement {
  const { number } = format;
  const rates = played
    ? [number(won / played, { style: "percent" }), number(misses / played, ONE_DECIMAL), number(bestStreak)]
    : ["–", "–", "–"];
  const cells = [number(played), ...rates].map((cell) => h("td", {}, cell));
  const { name, line } = hostOf(mode);
  const beaten = won > 0 && span("beaten", t.beaten);
  return h(
    "tbody",
    { class: "host-rows" },
    h("tr", {}, h("th", { scope: "row" }, name), ...cells),
    h("tr", {}, h("td", { colspan: cells.length + 1 }, beaten, " ", line)),
  );
}

function figures(scores: Scores): Child[] {
  const { modes, verdicts, daily } = scores;
  const { number } = format;
  const heads = Object.values(t.columns).map((name) => h("th", { scope: "col" }, name));
  const beaten = HOST_MODE_IDS.filter((mode) => modes[mode]?.won).length;
  return [
    dl(
      "figures",
      figure(t.streak, number(dailyStreak(scores, localDate()))),
      figure(t.best, number(bestDailyStreak(scores))),
      figure(t.dailies, number(Object.keys(daily).length)),
      figure(t.mysteries, `${verdicts.right}/${verdicts.made}`),
    ),
    h(
      "table",
      {},
      h("caption", {}, t.hostsBeaten({ count: beaten, all: HOST_MODE_IDS.length })),
      h("thead", {}, h("tr", {}, ...heads)),
      ...MODE_IDS.map((mode) => hostRows(mode, modes[mode])),
    ),
  ];
}

function download(): void {
  const file = new Blob([writeExport(statisticsStore.read())], { type: "application/json" });
  h("a", { href: URL.createObjectURL(file), download: `${t.fileName}.json` }).click();
}

export function openStatistics(): void {
  const body = div("stack", ...figures(statisticsStore.read()));
  const status = h("p", { class: "aside", role: "status" }, t.local);
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true, onchange: load });

  /** Gives what there is to say of it. */
  function add(browsers: BrowserScores[], mayGuess: boolean): Child[] {
    const before = structuredClone(statisticsStore.read());
    const merged = merge(before, browsers, mayGuess);
    if (typeof merged === "string") return [merged];
    statisticsStore.update((own) => Object.assign(own, merged.statistics));
    setChildren(body, ...figures(merged.statistics));
    const addApart = (): void => setChildren(status, ...add([...before.browsers, ...browsers], false));
    if (merged.isGuess) return [t.guessed, " ", button(t.otherGames, addApart, "quiet")];
    const isSame = JSON.stringify(before) === JSON.stringify(merged.statistics);
    return [isSame ? t.nothingNew : t.imported];
  }

  async function load(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    const imported = file.size > LARGEST_FILE_BYTES ? t.tooLarge : readExport(await file.text());
    picker.value = "";
    setChildren(status, ...(typeof imported === "string" ? [imported] : add(imported, true)));
  }

  const tools = div(
    "row",
    button(t.export, download),
    button(t.import, () => picker.click()),
  );
  openDialog(navText.statistics, body, status, tools, picker);
}
