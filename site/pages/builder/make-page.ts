import * as t from "#messages/builder";
import { div, h, p } from "../../lib/dom.ts";
import { newDraft } from "./draft.ts";
import { Editor } from "./editor.ts";
import { keptDraft } from "./kept-drafts.ts";
import { lessonForm } from "./lesson-form.ts";
import { oneWordForm } from "./one-word.ts";
import { ownedSection } from "./owned-items.ts";
import { createOwned, type Saved } from "./save-bar.ts";

/** `/make`. It shows no link, preview or snippet: those are of a stored challenge, and on its owner's page. */
export async function makePage(onSaved: (saved: Saved) => void): Promise<HTMLElement> {
  const destination = { label: t.makeLink, store: createOwned, onSaved };
  const lesson = (await keptDraft("lesson")) ?? newDraft({ mode: "normal" });
  const word = (await keptDraft("word")) ?? newDraft({ mode: "normal", answer: "", title: t.oneWord.title });
  return h(
    "div",
    { class: "make" },
    p("lead", t.lead),
    div("stack", ownedSection(), oneWordForm(t.oneWord.title, new Editor("word", word), destination)),
    lessonForm(t.list, new Editor("lesson", lesson), destination),
  );
}
