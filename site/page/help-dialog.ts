import * as t from "#messages/help";
import { h } from "../lib/dom.ts";
import { openDialog } from "./dialog.ts";
import { otherWays } from "./more-dialog.ts";

const linkTo = (href: string) => (text: string) => h("a", { href }, text);

/** `hasRules`: Settings can change the rules here, which it cannot in a challenge. */
export function openHelp(hasRules: boolean): void {
  const points = [...Object.values(t.points), ...(hasRules ? [t.xray] : [])].map(({ lead, text }) =>
    h("p", {}, h("b", {}, lead), " ", text),
  );
  openDialog(
    t.title,
    ...points,
    h(
      "p",
      {},
      ...t.more({ builderLink: linkTo("/make")(t.builderLink), apiLink: linkTo("/docs")(t.apiLink) }),
    ),
    h("h3", {}, t.ways.title),
    ...otherWays(),
  );
}
