import { api } from "../../lib/api.ts";
import { navigationType } from "../../lib/navigation.ts";
import { mount } from "../../ui/app.ts";
import { header } from "../../ui/header.ts";
import { cheatView } from "./cheat-view.ts";
import { CheatState } from "./state.ts";
import { cheatStore, onArrival } from "./store.ts";

const asked = Number(new URLSearchParams(location.search).get("length"));
// A reload stays where it was.
const stored = navigationType() === "navigate" ? onArrival(cheatStore.read(), asked) : cheatStore.read();

const state = new CheatState(stored, api, () => cheatStore.update((value) => Object.assign(value, stored)));
void state.resume();
mount(() => [header(), cheatView(state)]);
