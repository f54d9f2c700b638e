import * as t from "#messages/page";
import { latestGame } from "../../features/statistics/known-games.ts";
import { dayBefore, puzzleId } from "../../lib/dates.ts";
import { div, h, p } from "../../lib/dom.ts";
import { englishNote } from "../../lib/language.ts";
import { dialogs } from "../../page/game-page.ts";
import { withAskedPicture } from "../../page/picture-choice.ts";
import type { Opened } from "./open-game.ts";

let isEnglishNoted = false;

/** The line under the header that names a challenge, the day's puzzle or a branch. */
function nameOfGame({ game, challenge }: Opened): HTMLElement | undefined {
  if (game.branch) return p("subtitle", t.branch);
  if (!challenge || challenge.untitled) return undefined;
  if (!challenge.date) return h("p", { class: "subtitle", dir: "auto" }, challenge.title);
  const previous = puzzleId(dayBefore(challenge.date));
  return div(
    "subtitle with-links",
    h("span", {}, t.daily({ date: challenge.date })),
    latestGame(previous)?.counted === false &&
      h("a", { href: withAskedPicture(`/c/${previous}`) }, t.finishLast),
    h("button", { type: "button", onclick: async () => (await dialogs())?.openArchive() }, t.archive),
  );
}

/** What goes above a game. Only the first of a visit says that its words are English. */
export function subtitle(opened: Opened): HTMLElement | undefined {
  const note = !isEnglishNoted && englishNote(opened.game.lang);
  if (!note) return nameOfGame(opened);
  isEnglishNoted = true;
  return h("div", {}, nameOfGame(opened), p("subtitle", note));
}
