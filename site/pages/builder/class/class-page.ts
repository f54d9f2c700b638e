import * as t from "#messages/class";
import * as ownerText from "#messages/owner";
import type { Skipped } from "../../../../engine/result.ts";
import type { ClassEdit, ClassOverview } from "../../../../protocol/schemas/class-schemas.ts";
import { isProblem } from "../../../lib/api.ts";
import { localDate } from "../../../lib/dates.ts";
import { api } from "../../../lib/full-api.ts";
import { findOwned, type Owned, ownedStore } from "../../../lib/owned.ts";
import { redraw } from "../../../lib/redraw.ts";
import { deleteOwned, forget, isGone, isToken, type OwnerKey, updateOwned } from "../owned/items.ts";
import { whyRefused } from "../reading/reasons.ts";
import { poll } from "../results/poll.ts";
import { NewLesson } from "./new-lesson.ts";
import { CARDS_PATH, classPath, copyIdIn, NEW_LESSON } from "./paths.ts";

export type Phase =
  | { name: "overview"; note?: string; skipped?: Skipped[] }
  | { name: "newLesson"; lesson: NewLesson }
  | { name: "cards"; only?: string[] }
  | { name: "ended"; title: string; text: string };

/** What the cards' entry in the history holds. `only` has pupils' keys. */
export interface CardsState {
  classKey: OwnerKey;
  only?: string[];
}

type Pupils = NonNullable<ClassEdit["pupils"]>;

const REVISED_WORDS = 10;

/** The state of `/class/{id}/owner`. One request gives all that it shows. */
export class ClassPage {
  phase: Phase;
  /** Absent until the first answer. It is another object only when something has changed. */
  overview: ClassOverview | undefined;
  fault = "";
  readonly refresh: () => Promise<void>;

  constructor(
    readonly key: OwnerKey,
    phase?: Phase,
  ) {
    const isAdding = new URLSearchParams(location.search).has(NEW_LESSON);
    this.phase = phase ?? (isAdding ? this.#newLesson() : { name: "overview" });
    if (!isToken(key.token))
      this.phase = { name: "ended", title: ownerText.cannotOpen, text: ownerText.wrongKey };
    const isShown = (): boolean => this.phase.name !== "ended";
    this.refresh = poll(isShown, async () => isShown() && this.#look().catch((error) => this.#fail(error)));
  }

  /** Its row in "Made in this browser". A class has many ids, so that row goes by the token. */
  get item(): Owned {
    const { token } = this.key;
    const listed = ownedStore.read().items.find((item) => item.kind === "class" && item.token === token);
    const id = listed?.id ?? this.overview?.id ?? this.key.id;
    return { kind: "class", id, token, name: this.overview?.title || t.untitled };
  }

  /** Loads them as a new document, so that no browser can know them by an address with a key, and print that. */
  showCards(only?: string[]): void {
    history.pushState({ classKey: this.key, only } satisfies CardsState, "", CARDS_PATH);
    location.reload();
  }

  async change(changes: ClassEdit): Promise<void> {
    await api.editClass(this.key.id, this.key.token, changes);
    await this.refresh();
  }

  /** Applies `change` to the list as it is now, which another computer may have edited. Gives the keys that it added. */
  async changePupils(change: (pupils: Pupils) => Pupils, rest?: ClassEdit): Promise<string[]> {
    const { id, token } = this.key;
    const { pupils: before, etag } = await api.classOverview(id, token);
    const pupils = change(before.map(({ key, name }) => ({ key, name })));
    try {
      const after = await api.editClass(id, token, { ...rest, pupils }, etag);
      await this.refresh();
      return after.pupils.map(({ key }) => key).filter((key) => !before.some((each) => each.key === key));
    } catch (error) {
      if (isProblem(error, "changed")) return this.changePupils(change, rest);
      throw error;
    }
  }

  async replaceCard(key: string): Promise<void> {
    await api.replaceCard(this.key.id, key, this.key.token);
    this.showCards([key]);
  }

  async replaceLink(): Promise<void> {
    await api.replaceLink(this.key.id, this.key.token);
    this.showCards();
  }

  async startAgain(lesson: string, key: string): Promise<void> {
    await api
      .deletePlayer(lesson, key, this.key.token)
      .catch((error) => isProblem(error, "player_not_found") || Promise.reject(error));
    await this.refresh();
  }

  /** Of every lesson, unless some are named. */
  async revise(lessons?: string[]): Promise<void> {
    const { id, token } = this.key;
    const title = t.revisionTitle({ date: localDate() });
    const lesson = await api.createRevision(id, token, { title, count: REVISED_WORDS, lessons });
    const { entries = [] } = await api.challengeSource(lesson.id, token);
    await this.#added(t.revised({ words: entries.map(({ word }) => word) }));
  }

  async delete(): Promise<void> {
    await deleteOwned(this.item);
    this.#enter({ name: "ended", title: ownerText.deleted, text: t.deletedLine });
  }

  #newLesson(): Phase {
    const lesson = new NewLesson(this.key, copyIdIn(location.search), (saved) => {
      history.replaceState(null, "", classPath(this.key));
      return saved ? this.#added(t.added, saved.skipped) : this.#enter({ name: "overview" });
    });
    return { name: "newLesson", lesson };
  }

  async #added(note: string, skipped?: Skipped[]): Promise<void> {
    await this.refresh();
    this.#enter({ name: "overview", note, skipped });
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    redraw();
  }

  /** Resolves to whether anything has changed. */
  async #look(): Promise<boolean> {
    const overview = await api.classOverview(this.key.id, this.key.token);
    const isChanged = JSON.stringify(overview) !== JSON.stringify(this.overview);
    if (isChanged) this.overview = overview;
    this.fault = "";
    const { item, phase } = this;
    if (findOwned(item.id)?.name !== item.name) await updateOwned(item);
    if (phase.name === "newLesson") await phase.lesson.open(overview);
    redraw();
    return isChanged;
  }

  async #fail(error: unknown): Promise<false> {
    const isWrongKey = isProblem(error, "wrong_token", "token_required");
    this.fault = isWrongKey ? ownerText.wrongKey : whyRefused(error);
    // An old id with a wrong token is "not found" too.
    if (isGone(error) && findOwned(this.key.id)?.token === this.key.token) await forget(this.key.id);
    if ((isGone(error) || isWrongKey) && this.phase.name !== "ended")
      this.#enter({ name: "ended", title: ownerText.cannotOpen, text: this.fault });
    redraw();
    return false;
  }
}
