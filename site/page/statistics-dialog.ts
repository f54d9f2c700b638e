import { localDate } from "../lib/dates.ts";
import { button, type Child, h, setChildren } from "../lib/dom.ts";
import { MODE_IDS, MODES } from "../lib/modes.ts";
import { formatCount } from "../lib/text.ts";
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
const COLUMNS = ["Host", "Played", "Won", "Misses a game", "Best run"];

function figures(statistics: Statistics): Child[] {
  const { modes, verdicts, daily } = statistics;
  const figure = (label: string, value: string | number): HTMLElement =>
    h("div", {}, h("dt", {}, label), h("dd", {}, `${value}`));
  const rows = MODE_IDS.map((mode) => {
    const { played = 0, won = 0, misses = 0, bestStreak = 0 } = modes[mode] ?? {};
    const cells = played
      ? [
          formatCount(played),
          `${Math.round((100 * won) / played)}%`,
          (misses / played).toFixed(1),
          `${bestStreak}`,
        ]
      : ["0", "–", "–", "–"];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, MODES[mode].name),
      ...cells.map((cell) => h("td", {}, cell)),
    );
  });
  return [
    h(
      "dl",
      { class: "figures" },
      figure("Daily streak", dailyStreak(statistics, localDate())),
      figure("Best streak", bestDailyStreak(statistics)),
      figure("Dailies played", Object.keys(daily).length),
      figure("Mysteries called", `${verdicts.right}/${verdicts.made}`),
    ),
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, ...COLUMNS.map((name) => h("th", { scope: "col" }, name)))),
      h("tbody", {}, ...rows),
    ),
  ];
}

function download(): void {
  const file = new Blob([JSON.stringify(statisticsStore.read(), null, 2)], { type: "application/json" });
  h("a", { href: URL.createObjectURL(file), download: "hangman-statistics.json" }).click();
}

export function openStatistics(): void {
  const body = h("div", { class: "stack" }, ...figures(statisticsStore.read()));
  const status = h("p", { class: "aside", role: "status" }, "These are kept in this browser only.");
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true, onchange: load });

  async function load(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    const imported = readExport(await file.slice(0, LARGEST_EXPORT_BYTES).text());
    picker.value = "";
    if (typeof imported === "string") return setChildren(status, `${imported} Nothing was changed.`);
    statisticsStore.update((own) => merge(own, imported));
    setChildren(body, ...figures(statisticsStore.read()));
    setChildren(status, "Imported. For each host, the longer record was kept.");
  }

  const tools = h(
    "div",
    { class: "row" },
    button("Export", download),
    button("Import", () => picker.click()),
  );
  openDialog("Statistics", body, status, tools, picker);
}
