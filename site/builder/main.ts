import "../styles/builder.css";
import { div, h, p } from "../lib/dom.ts";
import * as t from "../messages/index.ts";
import { showPage } from "../page/header.ts";
import { listGameSections } from "./list-game.ts";
import { oneWordSection } from "./one-word.ts";
import { OwnedItems } from "./owned-items.ts";

const owned = new OwnedItems();
const { form, preview } = listGameSections(owned);

const lead = p("lead", t.builder.lead);
const columns = [div("stack", oneWordSection(owned), form), div("stack", preview, owned.element)];
showPage(h("main", { class: "builder" }, lead, ...columns));
