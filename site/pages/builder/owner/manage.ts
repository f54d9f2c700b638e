import * as builderText from "#messages/builder";
import * as t from "#messages/owner";
import { api, SITE } from "../../../lib/api.ts";
import { isComposing } from "../../../lib/composing.ts";
import { copyButton } from "../../../lib/copy.ts";
import { button, div, h, p, setChildren, sheet } from "../../../lib/dom.ts";
import { field } from "../../../lib/fields.ts";
import { findOwned, type Owned, ownerPath, rememberOwned } from "../../../lib/owned.ts";
import { shorten } from "../../../lib/refusals.ts";
import { deleteOwned, releaseList, rememberList } from "../belongings.ts";
import { confirmThen } from "../confirm.ts";
import { titleInput } from "../controls.ts";
import { createOwned, type Saved } from "../save-bar.ts";
import type { Source } from "../source.ts";

/** A list that another browser uploaded goes when that browser is done with it, so a copy made here gets its own. */
async function listForCopy({ list }: Source): Promise<string | undefined> {
  if (!list || findOwned(list.id) || (await api.lists()).some(({ id }) => id === list.id)) return list?.id;
  const words = JSON.stringify(await api.words(list.id));
  return rememberList(await api.uploadList(words, { name: list.name, lang: list.lang }));
}

/** `read` gives the challenge as it is now, since it may have been edited elsewhere while this page was open. */
export function askToCopy(shown: Source, read: () => Promise<Source>, onMade: (saved: Saved) => void): void {
  const title = titleInput(shown.request.title);
  const body = div("stack", p("", t.copyLine), div("fields", field(builderText.title, title)));
  const run = confirmThen(t.copy, body, t.makeCopy, async () => {
    const source = await read();
    const list = await listForCopy(source);
    try {
      onMade(await createOwned({ ...source.request, list, title: title.value.trim() || undefined }));
    } catch (error) {
      if (list !== source.list?.id) await releaseList(list);
      throw error;
    }
  });
  title.onkeydown = (event) => void (event.key === "Enter" && !isComposing(event) && run());
  title.focus();
  title.select();
}

export function askToDelete(item: Owned, onDeleted: () => void): void {
  confirmThen(t.deleteTitle({ name: shorten(item.name) }), t.deleteWarning, t.deleteForGood, () =>
    deleteOwned(item).then(onDeleted),
  );
}

/** The owner's link. A browser that did not make the challenge may be a shared one, so it lists it only if asked. */
export function privateLinkSection(item: Owned): HTMLElement {
  const status = h("p", { class: "aside", role: "status", tabindex: -1 });
  const remember = button(t.remember, () => {
    rememberOwned(item);
    draw();
    status.focus();
  });
  function draw(): void {
    remember.hidden = !!findOwned(item.id);
    setChildren(status, remember.hidden ? t.listedHere : t.notListedHere);
  }
  draw();
  const copy = copyButton(t.copyPrivate, () => SITE + ownerPath(item));
  return sheet(t.private, p("", t.privateLine), div("row", copy, remember), status);
}
