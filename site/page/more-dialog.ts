import { button, h } from "../lib/dom.ts";
import { addStyles } from "../lib/styles.ts";
import * as t from "../messages/index.ts";
import styles from "../styles/ways.css?text";
import { openDialog } from "./dialog.ts";
import { withAskedPicture } from "./picture-choice.ts";
import { openStatistics } from "./statistics-dialog.ts";

addStyles(styles);

const way = (path: string, name: string, line: string): HTMLElement =>
  h("a", { class: "way", href: withAskedPicture(path) }, h("b", {}, name), " ", h("small", {}, line));

export const otherWays = (): HTMLElement[] => [
  way("/cheat", t.nav.cheat, t.ways.cheat),
  way("/r/new/owner", t.room.open, t.ways.together),
  way("/join", t.ways.join, t.ways.joinLine),
];

/** What a phone's header has no room for. */
export function openMore(): void {
  const statistics = button(t.statistics.title, () => {
    dialog.close();
    openStatistics();
  });
  const dialog = openDialog(
    t.ways.title,
    ...otherWays(),
    way("/make", t.common.make, t.ways.make),
    statistics,
  );
}
