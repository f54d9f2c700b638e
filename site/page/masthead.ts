import { type Child, h } from "../lib/dom.ts";
import { type IconName, icon } from "../lib/icons.ts";
import { withAskedPicture } from "./picture-choice.ts";

/** A control of the masthead: a link to an address, or a button that calls a function. */
export function tool(name: IconName, label: string, target: string | (() => unknown)): HTMLElement {
  const parts = [icon(name), h("span", {}, label)];
  const common = { class: "tool", title: label };
  if (typeof target !== "string")
    return h("button", { ...common, type: "button", onclick: target }, ...parts);
  return h(
    "a",
    { ...common, href: withAskedPicture(target), "aria-current": location.pathname === target && "page" },
    ...parts,
  );
}

export const siteLinks = (): HTMLElement[] => [
  tool("daily", "Daily", "/daily"),
  tool("make", "Make", "/make"),
];

/** The top of every page. `plain` is for a concealed game, which must pass for ordinary Hangman. */
export function masthead(tools: Child[], plain = false): HTMLElement {
  const name = plain
    ? "Hangman"
    : h("a", { href: withAskedPicture("/") }, h("i", {}, "Cheating"), " Hangman");
  return h("header", { class: "masthead" }, h("h1", {}, name), h("nav", { "aria-label": "Site" }, ...tools));
}
