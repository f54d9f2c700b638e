import * as builderText from "#messages/builder";
import * as t from "#messages/owner";
import type { Challenge } from "../../../../protocol/schemas/challenge-schemas.ts";
import { api, isProblem, SITE } from "../../../lib/api.ts";
import { button, type Child, div, h, moveFocus, p, setChildren, sheet } from "../../../lib/dom.ts";
import { hostOf } from "../../../lib/modes.ts";
import { challengeTitle } from "../../../lib/names.ts";
import { findOwned, rememberOwned } from "../../../lib/owned.ts";
import { forget, isGone } from "../belongings.ts";
import type { Draft } from "../draft.ts";
import { Editor } from "../editor.ts";
import { keptDraft } from "../kept-drafts.ts";
import { lessonForm } from "../lesson-form.ts";
import { oneWordForm } from "../one-word.ts";
import { skippedLines, whyRefused } from "../reading-notes.ts";
import type { Destination, Saved } from "../save-bar.ts";
import { draftOf, type Key, loadSource, modeOf, type Source } from "../source.ts";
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
        div("row", h("a", { class: "button primary", href: "/make" }, t.makeAnother)),
      ),
    );

  async function showFailure(error: unknown): Promise<void> {
    if (isGone(error)) await forget(id);
    const isLocked = isProblem(error, "wrong_token", "token_required");
    showEnd(t.cannotOpen, isLocked ? t.wrongKey : whyRefused(error));
  }

  function showForm(draft: Draft): void {
    const editor = new Editor(id, draft);
    const leave = (): void => {
      editor.close();
      showOverview();
    };
    const destination: Destination = {
      label: t.save,
      beside: button(t.discard, leave),
      async store(request) {
        const { skipped } = await api.editChallenge(id, token, request);
        const known = findOwned(id);
        if (known?.picture) rememberOwned({ ...known, picture: undefined });
        return { id, token, skipped };
      },
      onSaved: ({ skipped }) => showOverview(t.saved, skipped),
    };
    const form = draft.settings.answer === undefined ? lessonForm : oneWordForm;
    show(div("stack editing", form(t.editing, editor, destination), p("aside", t.editLine)));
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
    const host = isOwnWords && hostOf(modeOf(request)).title;
    // A friend may be looking at this screen, to scan its code.
    const heading = request.answer ? (request.title ?? builderText.oneWord.title) : item.name;
    const onDeleted = (): void => showEnd(t.deleted, t.deletedLine);
    const top = div(
      "owner-top",
      h(
        "div",
        {},
        h("h2", { dir: "auto" }, heading),
        host && p("aside", (request.conceal ? t.secretFacts : t.facts)({ size: item.size ?? 0, host })),
      ),
      div(
        "row",
        isOwnWords && button(t.edit, edit),
        isOwnWords &&
          challenge &&
          button(t.copy, () => askToCopy(source, async () => (await load(key)).source, openNew)),
        button(t.delete, () => askToDelete(item, onDeleted)),
      ),
    );
    const url = `${SITE}/c/${id}${picture ? `?picture=${picture}` : ""}`;
    const livePath = `/r/new/owner?challenge=${id}${picture ? `&picture=${picture}` : ""}#${token}`;
    const links = challenge
      ? div("pair", shareSection(url, challengeTitle(challenge), livePath), privateLinkSection(item))
      : p("fault", t.listGone);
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

  if (!/^[\w-]+$/.test(token)) showEnd(t.cannotOpen, t.wrongKey);
  else
    keptDraft(id).then((draft) =>
      draft ? showForm(draft) : showOverview(isNew ? t.ready : undefined, key.skipped),
    );
}
