import { dayBefore, puzzleId } from "../lib/dates.ts";
import { div, h, p } from "../lib/dom.ts";
import { englishNote } from "../lib/language.ts";
import * as t from "../messages/index.ts";
import { latestGame } from "../storage/known-games.ts";
import { dialogs } from "./game-page.ts";
import type { Opened } from "./open-game.ts";
import { withAskedPicture } from "./picture-choice.ts";

let isEnglishNoted = false;

/** The line under the header that names a challenge, the day's puzzle or a branch. */
function nameOfGame({ game, challenge }: Opened): HTMLElement | undefined {
  if (game.branch) return p("subtitle", t.page.branch);
  if (!challenge || challenge.untitled) return undefined;
  if (!challenge.date) return h("p", { class: "subtitle", dir: "auto" }, challenge.title);
  const previous = puzzleId(dayBefore(challenge.date));
  return div(
    "subtitle with-links",
    h("span", {}, t.page.daily(challenge.date)),
    latestGame(previous)?.counted === false &&
      h("a", { href: withAskedPicture(`/c/${previous}`) }, t.page.finishLast),
    h("button", { type: "button", onclick: async () => (await dialogs())?.openArchive() }, t.archive.button),
  );
}

/** What goes above a game. Only the first of a visit says that its words are English. */
export function subtitle(opened: Opened): HTMLElement | undefined {
  const note = !isEnglishNoted && englishNote(opened.game.lang);
  if (!note) return nameOfGame(opened);
  isEnglishNoted = true;
  return h("div", {}, nameOfGame(opened), p("subtitle", note));
}
