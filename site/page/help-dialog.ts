import { h } from "../lib/dom.ts";
import * as t from "../messages/index.ts";
import { openDialog } from "./dialog.ts";
import { otherWays } from "./more-dialog.ts";

const linkTo = (href: string) => (text: string) => h("a", { href }, text);

/** `hasRules`: Settings can change the rules here, which it cannot in a challenge. */
export function openHelp(hasRules: boolean): void {
  const points = [...t.help.points, ...(hasRules ? [t.help.xray] : [])].map(([lead, text]) =>
    h("p", {}, h("b", {}, lead), " ", text),
  );
  openDialog(
    t.help.title,
    ...points,
    h("p", {}, ...t.help.more(linkTo("/make"), linkTo("/docs"))),
    h("h3", {}, t.ways.title),
    ...otherWays(),
  );
}
