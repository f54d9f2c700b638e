import { api } from "../../lib/api.ts";
import { mount } from "../../ui/app.ts";
import { header } from "../../ui/header.ts";
import { cheatView } from "./cheat-view.ts";
import { keptStore, onArrival } from "./kept.ts";
import { CheatState } from "./state.ts";

const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const asked = Number(new URLSearchParams(location.search).get("length"));
// A reload stays where it was.
const stored = visit?.type === "navigate" ? onArrival(keptStore.read(), asked) : keptStore.read();

const state = new CheatState(stored, api, () => keptStore.update((value) => Object.assign(value, stored)));
void state.resume();
mount(() => [header(), cheatView(state)]);
