import { api } from "../../lib/api.ts";
import { mount } from "../../ui/app.ts";
import { header } from "../../ui/header.ts";
import { cheatView } from "./cheat-view.ts";
import { CheatState } from "./state.ts";
import { cheatStore, onArrival } from "./store.ts";

const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const asked = Number(new URLSearchParams(location.search).get("length"));
// A reload stays where it was.
const stored = visit?.type === "navigate" ? onArrival(cheatStore.read(), asked) : cheatStore.read();

const state = new CheatState(stored, api, () => cheatStore.update((value) => Object.assign(value, stored)));
void state.resume();
mount(() => [header(), cheatView(state)]);
