import "../../styles/room.css";
import * as commonText from "#messages/common";
import * as t from "#messages/join";
import * as refusals from "#messages/refusals";
import { codeInAddress, readCode } from "../../features/room/code.ts";
import { askForCode } from "../../features/room/entrance.ts";
import { showMemberPage } from "../../features/room/member-page.ts";
import { createStage } from "../../features/room/stage.ts";
import { createAnnouncer } from "../../game/announcer.ts";
import { offerKeyOrder } from "../../game/key-order.ts";
import { api } from "../../lib/api.ts";
import { div, h, p } from "../../lib/dom.ts";
import { explain } from "../../lib/refusals.ts";
import { showPage } from "../../page/header.ts";

offerKeyOrder();
const view = div("view");
const announcer = createAnnouncer();
const main = h("main", { class: "stage room" }, view, announcer.element);
const stage = createStage(view);

async function enter(given: string): Promise<void> {
  const top = h("header");
  showPage(main, top);
  stage.present(p("loading", t.connecting));
  const read = readCode(given);
  const room =
    "fault" in read ? read.fault : await api.room(read.code).catch((error) => explain(error, refusals.room));
  if (typeof room === "string") {
    top.remove();
    showPage(main);
    return stage.present(askForCode(given, room));
  }
  // The site's own name would give a concealed challenge away.
  document.title = `${t.room({ code: room.code })} · ${commonText.plainName}`;
  top.replaceWith(showMemberPage(room, stage, announcer));
}

const given = codeInAddress();
if (given) void enter(given);
else {
  showPage(main);
  stage.present(askForCode());
}
