import * as commonText from "#messages/common";
import * as t from "#messages/nav";
import { type Child, h } from "../lib/dom.ts";
import { type IconName, icon } from "../lib/icons.ts";
import { linkTo } from "../lib/links.ts";
import { settingsStore } from "../lib/settings.ts";
import { applyTheme } from "../lib/theme.ts";

/** A control of the header: a link to an address, or a button that calls a function. */
export function navItem(name: IconName, label: string, target: string | (() => unknown)): HTMLElement {
  const parts = [icon(name), h("span", {}, label)];
  const common = { class: `tool to-${name}`, title: label, "aria-label": label };
  if (typeof target !== "string")
    return h("button", { ...common, type: "button", onclick: target }, ...parts);
  return h(
    "a",
    { ...common, href: linkTo(target), "aria-current": location.pathname === target && "page" },
    ...parts,
  );
}

export const siteLinks = (): HTMLElement[] => [
  navItem("daily", t.daily, "/daily"),
  navItem("cheat", t.cheat, "/cheat"),
  navItem("together", t.together, "/r/new/owner"),
  navItem("make", t.make, "/make"),
];

/** The top of every page. `plain` is for a concealed game, which must pass for ordinary Hangman. */
export function header(tools: Child[], plain = false): HTMLElement {
  const logo = t.logo({ italic: h("i", {}, t.logoItalic) });
  const words = t
    .logo({ italic: t.logoItalic })
    .join("")
    .split(/ |(?<=-)/);
  const letters = Math.max(...words.map(({ length }) => length));
  const name = plain ? commonText.plainName : h("a", { href: linkTo("/"), "--letters": letters }, ...logo);
  return h("header", { class: "masthead" }, h("h1", {}, name), h("nav", { "aria-label": t.site }, ...tools));
}

/** Puts a page on the screen, in the player's theme. */
export function showPage(
  main: HTMLElement,
  top = header([navItem("play", commonText.play, "/"), ...siteLinks()]),
): void {
  applyTheme(settingsStore.read().theme);
  document.body.append(top, main);
}
