import "../../styles/cheat.css";
import { api } from "../../lib/api.ts";
import { showPage } from "../../page/header.ts";
import { keptStore, onArrival } from "./kept.ts";
import { createScreen } from "./screen.ts";
import { CheatState } from "./state.ts";

const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const asked = Number(new URLSearchParams(location.search).get("length"));
// A reload stays where it was.
const kept = visit?.type === "navigate" ? onArrival(keptStore.read(), asked) : keptStore.read();

const screen = createScreen();
const state: CheatState = new CheatState(kept, api, () => {
  keptStore.update((value) => Object.assign(value, state.kept));
  screen.render(state);
});
showPage(screen.element);
void state.resume();
