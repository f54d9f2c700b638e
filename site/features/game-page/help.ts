import * as t from "#messages/help";
import * as navText from "#messages/nav";
import { linkTo } from "../../lib/links.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/dialog.ts";
import { html, type View } from "../../ui/view.ts";
import { openStatistics } from "../statistics/dialog.ts";
import * as css from "./help.css";

const way = (path: string, name: string, line: string): View =>
  html`<a class=${css.way} href=${linkTo(path)}><b>${name}</b> <small>${line}</small></a>`;

const otherWays = (): View => [
  way("/cheat", navText.cheat, t.ways.cheat),
  way("/r/new/owner", navText.together, t.ways.together),
  way("/join", t.ways.join, t.ways.joinLine),
];

/** `hasRules`: Settings can change the rules here, which it cannot in a challenge. */
export function openHelp(hasRules: boolean): void {
  const points = [...Object.values(t.points), ...(hasRules ? [t.xray] : [])];
  const links = {
    builderLink: html`<a href=${linkTo("/make")}>${t.builderLink}</a>`,
    apiLink: html`<a href="/docs">${t.apiLink}</a>`,
  };
  openDialog(
    t.title,
    () => html`
      ${points.map(({ lead, text }) => html`<p><b>${lead}</b> ${text}</p>`)}
      <p>${t.more(links)}</p>
      <h3>${t.ways.title}</h3>
      ${otherWays()}`,
  );
}

/** What a phone's header has no room for. */
export function openMore(): void {
  function showStatistics(): void {
    close();
    openStatistics();
  }
  const close = openDialog(t.ways.title, () => [
    otherWays(),
    way("/make", navText.make, t.ways.make),
    button(navText.statistics, showStatistics),
  ]);
}
