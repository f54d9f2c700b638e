import * as t from "#messages/settings";
import { h } from "../lib/dom.ts";
import { field, select } from "../lib/fields.ts";
import {
  askedLanguage,
  chooseLanguage,
  chosenLanguage,
  markLanguages,
  siteLanguages,
} from "../lib/language.ts";

/** The choice of the page's language. It takes a reload, which comes back to the same game. */
export function languageField(): HTMLElement {
  const first = askedLanguage() ?? chosenLanguage() ?? "";
  const menu = select([["", t.browserLanguage], ...siteLanguages()], first);
  const status = h("small", { role: "status" });
  let applied = menu.value;
  let isStepping = false;

  function apply(): void {
    if (menu.value === applied) return;
    applied = menu.value;
    chooseLanguage(applied);
    if (navigator.onLine) return void location.reload();
    status.textContent = t.languageLater;
    addEventListener("online", () => location.reload());
  }
  // An arrow key changes a closed menu at each step, so then the choice waits for Enter, or for the focus to leave.
  menu.onkeydown = ({ key }) => {
    if (key === "Enter") apply();
    isStepping = true;
    setTimeout(() => (isStepping = false));
  };
  menu.onchange = () => isStepping || apply();
  menu.onblur = apply;

  const element = field(t.language, markLanguages(menu));
  element.append(status);
  return element;
}
