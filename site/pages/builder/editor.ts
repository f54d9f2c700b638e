import type { Draft } from "./draft.ts";
import { dropDraft, keepDraft } from "./kept-drafts.ts";

/** Holds a form's one draft. Each change is kept in the browser, and then every view is drawn from it. */
export class Editor {
  readonly #views: ((draft: Draft) => void)[] = [];
  #isClosed = false;
  /** What the last change did, and the draft before it, until the next change. */
  last?: { note: string; before: Draft };

  constructor(
    readonly key: string,
    public draft: Draft,
  ) {}

  /** A change with a `note` can be undone. */
  set(draft: Draft, note?: string): void {
    this.last = note === undefined ? undefined : { note, before: this.draft };
    if (!this.#isClosed) keepDraft(this.key, draft, this.draft);
    this.draft = draft;
    for (const draw of this.#views) draw(draft);
  }

  /** Forgets the kept draft for good, so that a reading still on its way cannot bring it back. */
  close(): void {
    this.#isClosed = true;
    dropDraft(this.key);
  }

  watch(draw: (draft: Draft) => void): void {
    this.#views.push(draw);
    draw(this.draft);
  }
}
