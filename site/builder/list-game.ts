import { h } from "../lib/dom.ts";
import { checkbox, choice, field, select } from "../lib/fields.ts";
import { createModePicker, LIVES_OPTIONS, livesFromText, PICTURE_OPTIONS } from "../lib/game-fields.ts";
import type { PictureName } from "../pictures/names.ts";
import type { Belongings } from "./belongings.ts";
import { createEmbedder } from "./embedder.ts";
import { createLinkMaker } from "./link-maker.ts";
import { createWordSource } from "./word-source.ts";

/** A game on a list of words: the form, and the preview that follows it. */
export function listGameSections(belongings: Belongings): { form: HTMLElement; preview: HTMLElement } {
  const source = createWordSource(belongings, changed);
  const embedder = createEmbedder(source.keep);
  const mode = createModePicker("hurtful");
  const title = h("input", { maxlength: 120, dir: "auto", placeholder: "This week’s spelling" });
  const lives = select(LIVES_OPTIONS);
  const picture = select(PICTURE_OPTIONS);
  const conceal = checkbox(false);
  let challenge: string | undefined;

  const ownPicture = (): PictureName | undefined =>
    picture.value === "gallows" ? undefined : (picture.value as PictureName);

  function preview(): void {
    const rules = {
      list: source.list()?.id,
      mode: mode.value(),
      lives: lives.value === "auto" ? undefined : lives.value,
    };
    embedder.show({ ...(challenge ? { challenge } : rules), picture: ownPicture() });
  }

  // A link that has been made keeps its old settings, so it is no longer what the form says.
  function changed(): void {
    challenge = undefined;
    maker.result.replaceChildren();
    preview();
  }

  const maker = createLinkMaker(
    belongings,
    async () => {
      if (!(await source.settle())) return "The words could not be read yet: see above.";
      source.keep();
      const name = title.value.trim() || undefined;
      const list = source.list();
      return {
        settings: {
          list: list?.id,
          mode: mode.value(),
          lives: livesFromText(lives.value),
          title: name,
          conceal: conceal.checked,
        },
        name: name ?? list?.name ?? "Everyday words",
        picture: ownPicture(),
      };
    },
    (id) => {
      challenge = id;
      preview();
    },
  );

  belongings.whenDeleted((id) => {
    if (id !== challenge && id !== source.list()?.id) return;
    source.forget(id);
    changed();
  });
  preview();

  return {
    preview: embedder.element,
    form: h(
      "section",
      { class: "sheet stack", "aria-label": "A list of words" },
      h("h2", {}, "A list of words"),
      source.element,
      h(
        "div",
        { class: "stack", onchange: changed },
        mode.element,
        h(
          "div",
          { class: "fields" },
          field("Title", title),
          field("Lives", lives),
          field("Picture", picture),
        ),
        choice(
          conceal,
          "Keep the cheating a secret",
          "The link says only “Hangman”. The host owns up at the end.",
        ),
      ),
      h(
        "div",
        { class: "row finish" },
        maker.button,
        h("span", { class: "aside" }, "With no words of your own, it uses everyday English."),
      ),
      maker.result,
    ),
  };
}
