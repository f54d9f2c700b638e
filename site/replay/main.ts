import "../styles/replay.css";
import { notice } from "../game/notice.ts";
import { api, explain, isProblem } from "../lib/api.ts";
import { h } from "../lib/dom.ts";
import { applyTheme } from "../lib/theme.ts";
import { masthead, siteLinks, tool } from "../page/masthead.ts";
import { openingPicture, withAskedPicture } from "../page/picture-choice.ts";
import { settingsStore } from "../storage/settings.ts";
import { createReplay } from "./replay.ts";

const id = location.pathname.split("/")[2];

async function load(): Promise<HTMLElement> {
  try {
    return createReplay(...(await Promise.all([api.game(id), api.review(id)])));
  } catch (error) {
    const [text, href, label] = isProblem(error, "game_in_progress")
      ? ["The host shows its hand only once the game is over.", `/g/${id}`, "Go on with the game"]
      : [explain(error), "/", "Play a game"];
    return notice(
      openingPicture(),
      "No replay here",
      h("p", {}, text),
      h("a", { class: "button primary", href: withAskedPicture(href) }, label),
    );
  }
}

applyTheme(settingsStore.read().theme);
const main = h("main", {}, h("p", { class: "loading" }, "Fetching the host’s notes…"));
document.body.append(masthead([tool("play", "Play", "/"), ...siteLinks()]), main);
void load().then((view) => main.replaceChildren(view));
