import * as t from "#messages/help";
import * as navText from "#messages/nav";
import { button, h } from "../lib/dom.ts";
import { linkTo } from "../lib/links.ts";
import { addStyles } from "../lib/styles.ts";
import styles from "../styles/ways.css?text";
import { openDialog } from "./dialog.ts";
import { openStatistics } from "./statistics-dialog.ts";

addStyles(styles);

const way = (path: string, name: string, line: string): HTMLElement =>
  h("a", { class: "way", href: linkTo(path) }, h("b", {}, name), " ", h("small", {}, line));

export const otherWays = (): HTMLElement[] => [
  way("/cheat", navText.cheat, t.ways.cheat),
  way("/r/new/owner", navText.together, t.ways.together),
  way("/join", t.ways.join, t.ways.joinLine),
];

/** What a phone's header has no room for. */
export function openMore(): void {
  const statistics = button(navText.statistics, () => {
    dialog.close();
    openStatistics();
  });
  const dialog = openDialog(
    t.ways.title,
    ...otherWays(),
    way("/make", navText.make, t.ways.make),
    statistics,
  );
}
