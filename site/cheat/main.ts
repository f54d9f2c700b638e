import "../styles/cheat.css";
import { api } from "../lib/api.ts";
import { showPage } from "../page/header.ts";
import { oneOf } from "../storage/store.ts";
import { keptStore } from "./kept.ts";
import { LENGTHS, patternOf } from "./round.ts";
import { createScreen } from "./screen.ts";
import { CheatState } from "./state.ts";

const kept = keptStore.read();
const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
// A reload stays where it was. A new visit leaves a finished round, and takes a shared link's length.
if (visit?.type === "navigate") {
  if (kept.round && (kept.round.word || !patternOf(kept.round).includes("_"))) kept.round = undefined;
  kept.length = oneOf(LENGTHS, Number(new URLSearchParams(location.search).get("length")), kept.length);
}

const screen = createScreen();
const state: CheatState = new CheatState(kept, api, () => {
  keptStore.update((value) => Object.assign(value, state.kept));
  screen.render(state);
});
showPage(screen.element);
void state.resume();
