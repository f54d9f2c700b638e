import * as t from "#messages/owner";
import type { Skipped } from "../../../../engine/result.ts";
import { classOf } from "../../../../protocol/class-ids.ts";
import type { Challenge, ChallengeRequest } from "../../../../protocol/schemas/challenge-schemas.ts";
import { isProblem } from "../../../lib/api.ts";
import { api } from "../../../lib/full-api.ts";
import { navigationType } from "../../../lib/navigation.ts";
import { findOwned, rememberOwned } from "../../../lib/owned.ts";
import { redraw } from "../../../lib/redraw.ts";
import type { Draft } from "../draft/draft.ts";
import type { Editor } from "../draft/editor.ts";
import { asSaved, isSameRequest, type Merge, merge } from "../draft/merge.ts";
import { dropDraft, loadDraft } from "../draft/stored-drafts.ts";
import { Form } from "../form/form.ts";
import {
  createOwned,
  deleteOwned,
  forget,
  isGone,
  isToken,
  type OwnerKey,
  releaseList,
  type Saved,
} from "../owned/items.ts";
import { copyOfList, draftOf, loadSource, type Source } from "../owned/source.ts";
import { NotSaved, whyRefused } from "../reading/reasons.ts";
import { Results } from "../results/results.ts";

const NAMED_WORDS = 5;

interface Loaded {
  source: Source;
  /** Absent when its list has been deleted, so that it cannot be played until it is given words. */
  challenge?: Challenge;
  /** What the players' link must ask for. 1.0.0 put the picture there, and not in the challenge. */
  picture?: string;
}

export interface Overview extends Loaded {
  name: "overview";
  results: Results;
  /** Only a class's lesson has one. */
  copyId?: string;
  /** Says that the challenge has just been made or saved. */
  note?: string;
  skipped?: Skipped[];
}

export type Phase =
  | { name: "blank" }
  | Overview
  | { name: "editing"; form: Form }
  | { name: "ended"; title: string; text: string };

async function load(key: OwnerKey): Promise<Loaded> {
  const [source, challenge] = await Promise.all([
    loadSource(key),
    api
      .challenge(key.id)
      .catch((error) => (isProblem(error, "list_deleted") ? undefined : Promise.reject(error))),
  ]);
  const picture = source.request.picture ? undefined : findOwned(key.id)?.picture;
  return { source: { ...source, request: { picture, ...source.request } }, challenge, picture };
}

/** What the server has now, as a draft. */
async function savedDraft(key: OwnerKey): Promise<Draft> {
  const { source, challenge } = await load(key);
  return asSaved(await draftOf(source, challenge?.lang), source.etag);
}

/** A reload or Back returns to the form. A new visit opens on the results, whatever draft is stored. */
function isBackInForm(): boolean {
  return navigationType() !== "navigate" && !!history.state?.isEditing;
}

function mergeNote({ words, hasClash }: Merge): string {
  const named = words.length > NAMED_WORDS ? [...words.slice(0, NAMED_WORDS), "…"] : words;
  const lines = [t.merged.both, words.length && t.merged.words({ words: named }), hasClash && t.merged.clash];
  return [...lines, t.merged.saveAgain].filter(Boolean).join(" ");
}

/** A list that another browser uploaded goes when that browser is done with it, so a copy made here gets its own. */
async function listForCopy({ list }: Source): Promise<string | undefined> {
  return list && !findOwned(list.id) ? copyOfList(list) : list?.id;
}

/**
 * The state of `/c/{id}/owner`. The link, the preview and the snippet all name the stored challenge, and none of
 * them shows while it is being edited, so they cannot disagree.
 */
export class OwnerPage {
  phase: Phase = { name: "blank" };

  constructor(
    readonly key: Saved,
    readonly openCopy: (saved: Saved) => void,
    isNew = false,
  ) {
    if (!isToken(key.token)) this.#end(t.cannotOpen, t.wrongKey);
    else if (isBackInForm()) void this.edit();
    else void this.#showOverview(isNew ? t.ready : undefined, key.skipped);
  }

  /** A lesson's id with the class's token opens the class too. */
  get isForClass(): boolean {
    return classOf(this.key.id) !== undefined;
  }

  /** Opens the form, on the unsaved draft if there is one. */
  async edit(): Promise<void> {
    const { phase } = this;
    try {
      const [saved, unsaved] = await Promise.all([savedDraft(this.key), loadDraft(this.key.id)]);
      const isStale = unsaved && unsaved.base?.etag !== saved.base?.etag;
      const merged = isStale ? merge(unsaved, saved) : undefined;
      // An earlier press may have opened the form, which may have been typed in since.
      if (this.phase === phase)
        this.#showForm(merged?.draft ?? unsaved ?? saved, merged && mergeNote(merged));
    } catch (error) {
      if (this.phase === phase) await this.#fail(error);
    }
  }

  discardDraft(): void {
    dropDraft(this.key.id);
    redraw();
  }

  /** Copies the challenge as it is now, since it may have been edited elsewhere while this page was open. */
  async copy(title: string): Promise<void> {
    const { source } = await load(this.key);
    const list = await listForCopy(source);
    try {
      this.openCopy(await createOwned({ ...source.request, list, title: title.trim() || undefined }));
    } catch (error) {
      if (list !== source.list?.id) await releaseList(list);
      throw error;
    }
  }

  async delete({ item }: Source): Promise<void> {
    await deleteOwned(item);
    this.#end(t.deleted, t.deletedLine);
  }

  /** Stops its polls, when another page takes its place. */
  close(): void {
    this.#enter({ name: "blank" });
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    history.replaceState({ isEditing: phase.name === "editing" }, "");
    redraw();
  }

  #end(title: string, text: string): void {
    this.#enter({ name: "ended", title, text });
  }

  async #fail(error: unknown): Promise<void> {
    if (isGone(error)) await forget(this.key.id);
    this.#end(
      t.cannotOpen,
      isProblem(error, "wrong_token", "token_required") ? t.wrongKey : whyRefused(error),
    );
  }

  async #showOverview(note?: string, skipped?: Skipped[]): Promise<void> {
    try {
      const loaded = await load(this.key);
      const { id, token } = this.key;
      const lessons = this.isForClass ? (await api.classOverview(id, token)).lessons : [];
      const copyId = lessons.find((lesson) => lesson.id === id)?.copyId;
      const isShown = (): boolean => this.phase === overview;
      const results = new Results(loaded.source, isShown, (error) => this.#fail(error), this.isForClass);
      const overview: Overview = { name: "overview", ...loaded, results, copyId, note, skipped };
      this.#enter(overview);
    } catch (error) {
      await this.#fail(error);
    }
  }

  #showForm(draft: Draft, note = ""): void {
    const form: Form = new Form(this.key.id, draft, {
      label: t.save,
      isForClass: this.isForClass,
      store: (request) => this.#save(form.editor, request),
      onSaved: ({ skipped }) => this.#showOverview(t.saved, skipped),
      onDiscard: () => this.#showOverview(),
    });
    form.editor.fault = note;
    this.#enter({ name: "editing", form });
  }

  /** Where another edit came first, the form gets both, and its owner looks before saving again. */
  async #save(editor: Editor, request: ChallengeRequest): Promise<Saved> {
    const { id, token } = this.key;
    try {
      const { skipped } = await api.editChallenge(id, token, request, editor.draft.base?.etag);
      const known = findOwned(id);
      if (known?.picture) rememberOwned({ ...known, picture: undefined });
      return { id, token, skipped };
    } catch (error) {
      if (!isProblem(error, "changed")) throw error;
      // A save whose answer was lost is sent again, and is then refused because of itself.
      if (isSameRequest(request, await api.challengeSource(id, token))) return { id, token };
      const merged = merge(editor.draft, await savedDraft(this.key));
      editor.set(merged.draft);
      throw new NotSaved(mergeNote(merged));
    }
  }
}
