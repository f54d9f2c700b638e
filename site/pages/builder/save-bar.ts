import * as t from "#messages/reading";
import type { Skipped } from "../../../engine/result.ts";
import type { ChallengeRequest } from "../../../protocol/schemas/challenge-schemas.ts";
import { api } from "../../lib/api.ts";
import { button, div, h, setChildren } from "../../lib/dom.ts";
import { rememberOwned } from "../../lib/owned.ts";
import { releaseList, rememberList } from "./belongings.ts";
import { languageOf } from "./checks.ts";
import { type Draft, dictionaryOf, entriesOf, usesTable } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { whyRefused } from "./reading-notes.ts";
import type { Key } from "./source.ts";
import { isCancelled, Uploader } from "./upload.ts";

/** A challenge that has just been stored, with the entries that the server left out. */
export interface Saved extends Key {
  skipped?: Skipped[];
}

/** Where a form's draft goes. */
export interface Destination {
  label: string;
  store(request: ChallengeRequest): Promise<Saved>;
  onSaved(saved: Saved): unknown;
  /** Stands beside the button that saves, and is disabled once a save is under way. */
  beside?: HTMLButtonElement;
}

/** Stores a new challenge, and lists it at once, so that its token cannot be lost. */
export async function createOwned(request: ChallengeRequest): Promise<Saved> {
  const { id, title, deleteToken: token, skipped } = await api.createChallenge(request);
  rememberOwned({ kind: "challenge", id, token, name: title, list: request.list });
  return { id, token, skipped };
}

function requestOf(draft: Draft, uploaded?: string): ChallengeRequest {
  const { settings } = draft;
  const list = uploaded ?? settings.list;
  return {
    ...settings,
    title: settings.title?.trim() || undefined,
    clue: settings.clue?.trim() || undefined,
    list,
    // A list has its own language.
    lang: list ? undefined : languageOf(draft),
    entries: usesTable(draft) ? entriesOf(draft) : undefined,
  };
}

/**
 * The button that stores a draft. `objection` gives a sentence if the draft is not ready. `fields` are locked
 * while it is on its way, since a change made then would be lost.
 */
export function saveBar(
  editor: Editor,
  { label, store, onSaved, beside }: Destination,
  fields: HTMLElement,
  objection: () => Promise<string | undefined>,
): { element: HTMLElement; save(): void } {
  const uploader = new Uploader();
  const fault = h("p", { class: "fault", role: "alert" });
  let isBusy = false;
  editor.watch(() => setChildren(fault));

  async function uploadDictionary(draft: Draft): Promise<string | undefined> {
    const dictionary = dictionaryOf(draft);
    if (!dictionary) return undefined;
    const name = dictionary.name?.replace(/\.\w+$/, "").slice(0, 100) || t.myWords;
    const query = { name, lang: languageOf(draft), column: `${dictionary.column ?? "all"}` };
    const list = await uploader.send("/lists", dictionary.bytes, query, (late) =>
      releaseList(rememberList(late)),
    );
    return rememberList(list);
  }

  async function save(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    if (beside) beside.disabled = true;
    let uploaded: string | undefined;
    try {
      const reason = await objection();
      setChildren(fault, reason);
      if (reason !== undefined) return;
      fields.inert = true;
      const { draft } = editor;
      uploaded = await uploadDictionary(draft);
      const saved = await store(requestOf(draft, uploaded));
      editor.close();
      await onSaved(saved);
    } catch (error) {
      if (!isCancelled(error)) setChildren(fault, whyRefused(error));
      await releaseList(uploaded);
    } finally {
      [isBusy, fields.inert] = [false, false];
      if (beside) beside.disabled = false;
    }
  }
  const row = div("row", button(label, save, "primary"), beside);
  return { element: div("stack", fault, uploader.element, row), save };
}
