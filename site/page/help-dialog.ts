import { h } from "../lib/dom.ts";
import { openDialog } from "./dialog.ts";

const point = (lead: string, text: string): HTMLElement => h("p", {}, h("b", {}, lead), " ", text);

export function openHelp(): void {
  openDialog(
    "How to play",
    point("Find the word, a letter at a time.", "Type or tap. A wrong letter or a wrong word costs a life."),
    point(
      "The host may cheat, but it never lies.",
      "It keeps every word that fits the board, and can swap its own for any of them. At the end it shows you each swap.",
    ),
    point(
      "You can still corner it.",
      "Par is the number of misses that even a perfect player cannot always avoid. Unless you change the lives, you get enough to win.",
    ),
    point("Want to watch it work?", "Turn on the x-ray in Settings."),
    h(
      "p",
      {},
      h("a", { href: "/make" }, "Make a game of your own words"),
      ", or play from a script with ",
      h("a", { href: "/docs" }, "the API"),
      ".",
    ),
  );
}
