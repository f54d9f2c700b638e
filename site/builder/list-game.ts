import { div, h, sheet, span } from "../lib/dom.ts";
import { checkbox, choice, field, select } from "../lib/fields.ts";
import { createModePicker, LIVES_OPTIONS, livesFromText, PICTURE_OPTIONS } from "../lib/game-fields.ts";
import * as t from "../messages/index.ts";
import type { PictureName } from "../pictures/names.ts";
import { createEmbedder } from "./embedder.ts";
import { createLinkMaker } from "./link-maker.ts";
import type { OwnedItems } from "./owned-items.ts";
import { createWordSource } from "./word-source.ts";

/** A game on a list of words: the form, and the preview that follows it. */
export function listGameSections(owned: OwnedItems): { form: HTMLElement; preview: HTMLElement } {
  const source = createWordSource(owned, changed);
  const embedder = createEmbedder(source.keep);
  const mode = createModePicker("hurtful");
  const title = h("input", { maxlength: 120, dir: "auto", placeholder: t.builder.exampleTitle });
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
    owned,
    async () => {
      if (!(await source.settle())) return t.builder.unread;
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
        name: name ?? list?.name ?? t.builder.everyday,
        picture: ownPicture(),
      };
    },
    (id) => {
      challenge = id;
      preview();
    },
  );

  owned.whenDeleted((id) => {
    if (id !== challenge && id !== source.list()?.id) return;
    source.forget(id);
    changed();
  });
  preview();

  return {
    preview: embedder.element,
    form: sheet(
      t.builder.list,
      source.element,
      h(
        "div",
        { class: "stack", onchange: changed },
        mode.element,
        div(
          "fields",
          field(t.builder.title, title),
          field(t.fields.lives, lives),
          field(t.fields.picture, picture),
        ),
        choice(conceal, t.builder.conceal, t.builder.concealLine),
      ),
      div("row finish", maker.button, span("aside", t.builder.withoutWords)),
      maker.result,
    ),
  };
}
