import "../styles/replay.css";
import { notice } from "../game/notice.ts";
import { api, isProblem } from "../lib/api.ts";
import { h, p } from "../lib/dom.ts";
import { explain } from "../lib/refusals.ts";
import * as t from "../messages/index.ts";
import { showPage } from "../page/header.ts";
import { linkButton, openingPicture } from "../page/picture-choice.ts";
import { createReplay } from "./replay.ts";

const id = location.pathname.split("/")[2];

async function load(): Promise<HTMLElement> {
  try {
    return createReplay(...(await Promise.all([api.game(id), api.review(id)])));
  } catch (error) {
    const [text, href, label] = isProblem(error, "game_in_progress")
      ? [t.replay.notOver, `/g/${id}`, t.replay.goOn]
      : [explain(error), "/", t.common.playAGame];
    return notice(openingPicture(), t.replay.none, h("p", {}, text), linkButton(href, label));
  }
}

const main = h("main", {}, p("loading", t.replay.loading));
showPage(main);
void load().then((view) => main.replaceChildren(view));
