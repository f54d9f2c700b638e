import { localDate } from "../lib/dates.ts";
import { button, type Child, div, dl, figure, h, setChildren } from "../lib/dom.ts";
import { MODE_IDS } from "../lib/modes.ts";
import * as t from "../messages/index.ts";
import {
  bestDailyStreak,
  dailyStreak,
  merge,
  readExport,
  type Statistics,
  statisticsStore,
} from "../storage/statistics.ts";
import { openDialog } from "./dialog.ts";

const LARGEST_EXPORT_BYTES = 2_000_000;
const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

function figures(statistics: Statistics): Child[] {
  const { modes, verdicts, daily } = statistics;
  const { number } = t.format;
  const rows = MODE_IDS.map((mode) => {
    const { played = 0, won = 0, misses = 0, bestStreak = 0 } = modes[mode] ?? {};
    const rates = played
      ? [number(won / played, { style: "percent" }), number(misses / played, ONE_DECIMAL), number(bestStreak)]
      : ["–", "–", "–"];
    const cells = [number(played), ...rates].map((cell) => h("td", {}, cell));
    return h("tr", {}, h("th", { scope: "row" }, t.hosts[mode].name), ...cells);
  });
  const heads = Object.values(t.statistics.columns).map((name) => h("th", { scope: "col" }, name));
  return [
    dl(
      "figures",
      figure(t.statistics.streak, number(dailyStreak(statistics, localDate()))),
      figure(t.statistics.best, number(bestDailyStreak(statistics))),
      figure(t.statistics.dailies, number(Object.keys(daily).length)),
      figure(t.statistics.mysteries, `${verdicts.right}/${verdicts.made}`),
    ),
    h("table", {}, h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...rows)),
  ];
}

function download(): void {
  const file = new Blob([JSON.stringify(statisticsStore.read(), null, 2)], { type: "application/json" });
  h("a", { href: URL.createObjectURL(file), download: `${t.statistics.fileName}.json` }).click();
}

export function openStatistics(): void {
  const body = div("stack", ...figures(statisticsStore.read()));
  const status = h("p", { class: "aside", role: "status" }, t.statistics.local);
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true, onchange: load });

  async function load(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    const imported = readExport(await file.slice(0, LARGEST_EXPORT_BYTES).text());
    picker.value = "";
    if (typeof imported === "string") return setChildren(status, imported);
    statisticsStore.update((own) => merge(own, imported));
    setChildren(body, ...figures(statisticsStore.read()));
    setChildren(status, t.statistics.imported);
  }

  const tools = div(
    "row",
    button(t.statistics.export, download),
    button(t.statistics.import, () => picker.click()),
  );
  openDialog(t.statistics.title, body, status, tools, picker);
}
