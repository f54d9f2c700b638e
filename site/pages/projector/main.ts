import * as commonText from "#messages/common";
import * as joinText from "#messages/join";
import * as t from "#messages/projector";
import * as refusals from "#messages/refusals";
import { codeInAddress } from "../../features/room/code.ts";
import { inAnotherTab, roomScreen, socketBanner } from "../../features/room/parts.ts";
import { openingPicture } from "../../lib/links.ts";
import { listenForLetters } from "../../lib/typing.ts";
import { loading, main, mount } from "../../ui/app.ts";
import { alertLine, button, linkButton } from "../../ui/controls.ts";
import { header } from "../../ui/header.ts";
import { notice } from "../../ui/notice.ts";
import { html, type View, when } from "../../ui/view.ts";
import * as css from "./projector.css";
import { type Phase, ProjectorPage } from "./projector-page.ts";
import { projectorScreen, topBar } from "./projector-view.ts";

const page = new ProjectorPage();

const row = (...buttons: View[]): View => html`<div class="row">${buttons}</div>`;

const cannotOpen = (reason: string, ...buttons: View[]): View =>
  notice(openingPicture(), t.cannotOpen, [alertLine(reason), row(buttons)]);

/** What shows while there is no room to show. */
function entrance(phase: Phase): View {
  switch (phase.name) {
    case "failed":
      return cannotOpen(phase.reason, button(commonText.connection.retry, phase.retry, "primary"));
    case "stillOpen": {
      const goBack = button(t.goBack, () => page.goTo(phase.room), "primary");
      const heading = t.running({ code: phase.room.identity.code });
      return notice(openingPicture(), heading, row(goBack, button(t.openNew, phase.openAnother)));
    }
    case "refused": {
      const another = linkButton("/r/new/owner", t.openNew, "");
      if (phase.isGone) return cannotOpen(refusals.room.room_not_found, another);
      return cannotOpen(t.notYours, linkButton(`/r/${phase.code}`, t.joinInstead), another);
    }
    case "replaced":
      return inAnotherTab({}, () => page.run(phase.identity));
    default:
      return loading(phase.name === "opening" ? t.opening : joinText.connecting);
  }
}

function view(phase: Phase): View {
  const projector = phase.name === "running" ? phase.projector : undefined;
  const state = projector?.owner.state;
  return [
    state ? topBar(state) : when(!projector && phase.name !== "opening", () => header([])),
    socketBanner(),
    main(state ? projectorScreen(projector, state) : roomScreen(phase, entrance(phase)), css.projector),
  ];
}

// The class is looking at the address bar, so a token leaves it at once.
const token: string | undefined = location.hash.slice(1) || history.state?.token;
history.replaceState({ ...history.state, token }, "", location.pathname + location.search);
addEventListener("hashchange", () => location.reload());

const code = codeInAddress()?.toUpperCase() ?? "";
const challenge = new URLSearchParams(location.search).get("challenge") ?? undefined;
if (code === "NEW") void page.openNew({ challenge, token });
else page.resume(code, token);

listenForLetters((letter) => page.phase.name === "running" && page.phase.projector.scene.play?.type(letter));
mount(() => view(page.phase));
