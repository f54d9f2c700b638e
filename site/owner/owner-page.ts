import type { Challenge } from "../../protocol/schemas/challenge-schemas.ts";
import { forget, isGone } from "../builder/belongings.ts";
import type { Draft } from "../builder/draft.ts";
import { Editor } from "../builder/editor.ts";
import { keptDraft } from "../builder/kept-drafts.ts";
import { lessonForm } from "../builder/lesson-form.ts";
import { oneWordForm } from "../builder/one-word.ts";
import { skippedLines, whyRefused } from "../builder/reading-notes.ts";
import type { Destination, Saved } from "../builder/save-bar.ts";
import { draftOf, type Key, loadSource, modeOf, type Source } from "../builder/source.ts";
import { api, isProblem, SITE } from "../lib/api.ts";
import { button, type Child, div, h, moveFocus, p, setChildren, sheet } from "../lib/dom.ts";
import { hostOf } from "../lib/modes.ts";
import { challengeTitle } from "../lib/names.ts";
import * as t from "../messages/index.ts";
import { findOwned, rememberOwned } from "../storage/owned.ts";
import { embedSection } from "./embedder.ts";
import { askToCopy, askToDelete, privateLinkSection } from "./manage.ts";
import { resultsSection } from "./results.ts";
import { shareSection } from "./share.ts";

interface Loaded {
  source: Source;
  /** Absent when its list has been deleted, so that it cannot be played until it is given words. */
  challenge?: Challenge;
  /** What the players' link must ask for. 1.0.0 put the picture there, and not in the challenge. */
  picture?: string;
}

async function load(key: Key): Promise<Loaded> {
  const [source, challenge] = await Promise.all([
    loadSource(key),
    api
      .challenge(key.id)
      .catch((error) => (isProblem(error, "list_deleted") ? undefined : Promise.reject(error))),
  ]);
  const picture = source.request.picture ? undefined : findOwned(key.id)?.picture;
  return { source: { ...source, request: { picture, ...source.request } }, challenge, picture };
}

/**
 * `/c/{id}/owner`. The link, the preview and the snippet all name the stored challenge, and none of them shows
 * while it is being edited, so they cannot disagree.
 */
export function showOwnerPage(
  main: HTMLElement,
  key: Saved,
  openNew: (saved: Saved) => void,
  isNew = false,
): void {
  const { id, token } = key;

  function show(...children: Child[]): void {
    setChildren(main, ...children);
    const heading = main.querySelector("h2");
    heading?.setAttribute("tabindex", "-1");
    moveFocus(heading);
    scrollTo(0, 0);
  }

  const showEnd = (title: string, text: string): void =>
    show(
      sheet(
        title,
        p("", text),
        div("row", h("a", { class: "button primary", href: "/make" }, t.owner.makeAnother)),
      ),
    );

  async function showFailure(error: unknown): Promise<void> {
    if (isGone(error)) await forget(id);
    const isLocked = isProblem(error, "wrong_token", "token_required");
    showEnd(t.owner.cannotOpen, isLocked ? t.owner.wrongKey : whyRefused(error));
  }

  function showForm(draft: Draft): void {
    const editor = new Editor(id, draft);
    const leave = (): void => {
      editor.close();
      showOverview();
    };
    const destination: Destination = {
      label: t.owner.save,
      beside: button(t.owner.discard, leave),
      async store(request) {
        const { skipped } = await api.editChallenge(id, token, request);
        const known = findOwned(id);
        if (known?.picture) rememberOwned({ ...known, picture: undefined });
        return { id, token, skipped };
      },
      onSaved: ({ skipped }) => showOverview(t.owner.saved, skipped),
    };
    const form = draft.settings.answer === undefined ? lessonForm : oneWordForm;
    show(div("stack editing", form(t.owner.editing, editor, destination), p("aside", t.owner.editLine)));
  }

  async function edit(): Promise<void> {
    const shown = main.firstChild;
    const draft = load(key).then(({ source, challenge }) => draftOf(source, challenge?.lang));
    await draft.catch(() => {});
    // An earlier press may have opened the form, which may have been typed in since.
    if (main.firstChild === shown) await draft.then(showForm, showFailure);
  }

  function overview({ source, challenge, picture }: Loaded, ...notes: Child[]): Child[] {
    const { request, item } = source;
    const isOwnWords = !request.game;
    const host = isOwnWords && hostOf(modeOf(request)).name;
    // A friend may be looking at this screen, to scan its code.
    const heading = request.answer ? (request.title ?? t.oneWord.title) : item.name;
    const onDeleted = (): void => showEnd(t.owner.deleted, t.owner.deletedLine);
    const top = div(
      "owner-top",
      h(
        "div",
        {},
        h("h2", { dir: "auto" }, heading),
        host && p("aside", t.owner.facts(item.size ?? 0, host, !!request.conceal)),
      ),
      div(
        "row",
        isOwnWords && button(t.owner.edit, edit),
        isOwnWords &&
          challenge &&
          button(t.owner.copy, () => askToCopy(source, async () => (await load(key)).source, openNew)),
        button(t.owner.delete, () => askToDelete(item, onDeleted)),
      ),
    );
    const url = `${SITE}/c/${id}${picture ? `?picture=${picture}` : ""}`;
    const livePath = `/r/new/owner?challenge=${id}${picture ? `&picture=${picture}` : ""}#${token}`;
    const links = challenge
      ? div("pair", shareSection(url, challengeTitle(challenge), livePath), privateLinkSection(item))
      : p("fault", t.owner.listGone);
    const results = resultsSection(source, challenge?.lang, showFailure);
    return [
      top,
      ...notes,
      // A game was sent from its ending, so its sender comes here for the scores.
      ...(request.game ? [results, links] : [links, results]),
      challenge && embedSection(challenge, picture),
    ];
  }

  function showOverview(note?: string, skipped?: Saved["skipped"]): Promise<void> {
    const status = note && h("p", { class: "done", role: "status" }, note);
    return load(key).then((loaded) => show(...overview(loaded, status, skippedLines(skipped))), showFailure);
  }

  if (!/^[\w-]+$/.test(token)) showEnd(t.owner.cannotOpen, t.owner.wrongKey);
  else
    keptDraft(id).then((draft) =>
      draft ? showForm(draft) : showOverview(isNew ? t.owner.ready : undefined, key.skipped),
    );
}
