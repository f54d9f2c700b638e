import { repeat } from "lit-html/directives/repeat.js";
import * as builderText from "#messages/builder";
import * as classText from "#messages/class";
import * as t from "#messages/owned";
import * as ownerText from "#messages/owner";
import * as format from "../../../lib/format.ts";
import { type Owned, ownerPath } from "../../../lib/owned.ts";
import { shorten } from "../../../lib/refusals.ts";
import { aside, button, sheet } from "../../../ui/controls.ts";
import { takeFocus } from "../../../ui/focus.ts";
import { html, nothing, type View, when } from "../../../ui/view.ts";
import * as builderCss from "../builder.css";
import { askForClass } from "../class/dialogs.ts";
import { newLessonPath } from "../class/paths.ts";
import type { Form } from "../form/form.ts";
import { formView } from "../form/form-view.ts";
import { listedItems } from "../owned/items.ts";
import * as ownerCss from "../owner/owner.css";
import { confirmThen, row } from "../parts.ts";
import * as css from "./make.css";
import type { MakePage } from "./make-page.ts";

/** "Made in this browser": each class and challenge leads to its owner's page. */
function ownedItems(page: MakePage): View {
  function itemView(item: Owned): View {
    const { kind, name, date, size } = item;
    const facts = [
      kind === "list" && t.list,
      kind === "class" && classText.kind,
      date && format.date(date),
      size !== undefined && t.size({ size }),
    ];
    const label = html`<b dir="auto">${name}</b> <small class="aside">${facts.filter(Boolean).join(" · ")}</small>`;
    if (kind !== "list") return html`<li><a href=${ownerPath(item)}>${label}</a></li>`;
    const title = ownerText.deleteTitle({ name: shorten(name) });
    const ask = (): unknown =>
      confirmThen(title, t.listWarning, ownerText.deleteForGood, () => page.delete(item));
    return html`<li><span>${label}</span>${button(ownerText.delete, ask, "quiet")}</li>`;
  }
  const rows = repeat(page.items, ({ id }) => id, itemView);
  return sheet(t.title, [
    html`<ul class=${css.owned} tabindex="-1" ${takeFocus(page.showsAll)}>${rows}</ul>`,
    when(listedItems().length > page.items.length, () => button(t.showAll, () => page.showAll(), "quiet")),
    aside(t.line),
  ]);
}

const classOffer = (page: MakePage): View =>
  sheet(classText.offer, [
    html`<p>${classText.offerLine}</p>`,
    row(button(classText.make, () => askForClass(page.onClassMade))),
  ]);

/** A colleague's lesson, to make as it stands or to add to a class. */
function copyView(form: Form, copyId: string): View {
  const addTo = (item: Owned): View =>
    html`<a class="button" href=${newLessonPath(item, copyId)}>${classText.addTo({ name: shorten(item.name) })}</a>`;
  const classes = listedItems().filter(({ kind }) => kind === "class");
  return html`
    <div class=${builderCss.builder}>
      <div class="stack ${ownerCss.editing}">
        ${when(classes.length, () => row(classes.map(addTo)))}${formView(classText.yourCopy, form)}
      </div>
    </div>`;
}

/** `/make` shows no link, preview or snippet: those are of a stored challenge, and on its owner's page. */
export function makeView(page: MakePage): View {
  if (!page.forms) return nothing;
  if (page.copyId) return copyView(page.forms.lesson, page.copyId);
  return html`
    <div class=${builderCss.builder}>
      <p class=${css.lead}>${builderText.lead}</p>
      <div class="${builderCss.columns} ${css.make}">
        <div class=${builderCss.columns}>
          ${when(page.items.length, () => ownedItems(page))}
          ${formView(builderText.oneWord.title, page.forms.oneWord)}
        </div>
        ${formView(builderText.list, page.forms.lesson)}
        ${classOffer(page)}
      </div>
    </div>`;
}
