import * as t from "#messages/settings";
import { askedLanguage, chooseLanguage, chosenLanguage, siteLanguages } from "../../lib/language.ts";
import { redraw } from "../../lib/redraw.ts";
import { field, type Option, optionList, valueIn } from "../../ui/fields.ts";
import { html, local, type View, when } from "../../ui/view.ts";

/** The choice of the page's language. It takes a reload, which comes back to the same game. */
class LanguageChoice {
  shown = askedLanguage() ?? chosenLanguage() ?? "";
  isWaitingForNetwork = false;
  #applied = this.shown;
  #isStepping = false;

  /** An arrow key changes a closed menu at each step, so then the choice waits for Enter, or for the focus to leave. */
  pressKey(key: string): void {
    if (key === "Enter") this.apply();
    this.#isStepping = true;
    setTimeout(() => (this.#isStepping = false));
  }

  change(tag: string): void {
    this.shown = tag;
    if (!this.#isStepping) this.apply();
    redraw();
  }

  apply(): void {
    if (this.shown === this.#applied) return;
    this.#applied = this.shown;
    chooseLanguage(this.shown);
    if (navigator.onLine) return void location.reload();
    this.isWaitingForNetwork = true;
    addEventListener("online", () => location.reload());
    redraw();
  }
}

export function languageMenu(): View {
  const options: Option[] = [
    ["", t.browserLanguage],
    ...siteLanguages().map(([tag, name]): Option => [tag, name, tag]),
  ];
  const control = (choice: LanguageChoice, id: string): View => html`
    <select id=${id} @keydown=${({ key }: KeyboardEvent) => choice.pressKey(key)}
      @change=${(event: Event) => choice.change(valueIn(event))} @blur=${() => choice.apply()}>${optionList(options, choice.shown)}</select>
    <small role="status">${when(choice.isWaitingForNetwork, () => t.languageLater)}</small>`;
  return local(
    () => new LanguageChoice(),
    (choice) => field(t.language, (id) => control(choice, id)),
  );
}
