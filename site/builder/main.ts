import "../styles/builder.css";
import { h } from "../lib/dom.ts";
import { applyTheme } from "../lib/theme.ts";
import { masthead, siteLinks, tool } from "../page/masthead.ts";
import { settingsStore } from "../storage/settings.ts";
import { Belongings } from "./belongings.ts";
import { listGameSections } from "./list-game.ts";
import { oneWordSection } from "./one-word.ts";

const belongings = new Belongings();
const { form, preview } = listGameSections(belongings);

applyTheme(settingsStore.read().theme);
document.body.append(
  masthead([tool("play", "Play", "/"), ...siteLinks()]),
  h(
    "main",
    { class: "builder" },
    h("p", { class: "lead" }, "Your words, my tricks. Make a game to send to a friend or a whole class."),
    h("div", { class: "stack" }, oneWordSection(belongings), form),
    h("div", { class: "stack" }, preview, belongings.element),
  ),
);
