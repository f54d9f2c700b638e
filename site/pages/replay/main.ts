import "../../styles/replay.css";
import * as commonText from "#messages/common";
import * as t from "#messages/replay";
import { notice } from "../../game/notice.ts";
import { api, isProblem } from "../../lib/api.ts";
import { h, linkButton, p } from "../../lib/dom.ts";
import { openingPicture } from "../../lib/links.ts";
import { explain } from "../../lib/refusals.ts";
import { showPage } from "../../page/header.ts";
import { createReplay } from "./replay.ts";

const id = location.pathname.split("/")[2];

async function load(): Promise<HTMLElement> {
  try {
    return createReplay(...(await Promise.all([api.game(id), api.review(id)])));
  } catch (error) {
    const [text, href, label] = isProblem(error, "game_in_progress")
      ? [t.notOver, `/g/${id}`, t.goOn]
      : [explain(error), "/", commonText.playAGame];
    return notice(openingPicture(), t.none, h("p", {}, text), linkButton(href, label));
  }
}

const main = h("main", {}, p("loading", t.loading));
showPage(main);
void load().then((view) => main.replaceChildren(view));
