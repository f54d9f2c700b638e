import * as t from "#messages/class";
import { classOf } from "../../../../protocol/class-ids.ts";
import type { ChallengeRequest } from "../../../../protocol/schemas/challenge-schemas.ts";
import type { ClassOverview } from "../../../../protocol/schemas/class-schemas.ts";
import { api } from "../../../lib/full-api.ts";
import { redraw } from "../../../lib/redraw.ts";
import { DEFAULT_SETTINGS, newDraft } from "../draft/draft.ts";
import { loadDraft } from "../draft/stored-drafts.ts";
import { Form } from "../form/form.ts";
import type { OwnerKey, Saved } from "../owned/items.ts";
import { draftOfCopy } from "../owned/source.ts";
import { whyRefused } from "../reading/reasons.ts";
import { copyIdIn, newLessonPath } from "./paths.ts";

/** The builder's form, for a class. It starts from the class's last rules, or from another lesson. */
export class NewLesson {
  form: Form | undefined;
  /** Why a lesson could not be copied in. */
  fault = "";

  constructor(
    readonly key: OwnerKey,
    readonly copyId: string | undefined,
    /** Called with nothing if the form is discarded. */
    readonly onDone: (saved?: Saved) => unknown,
  ) {}

  async open({ settings }: ClassOverview): Promise<void> {
    if (this.form) return;
    const { id, token } = this.key;
    const draftKey = `class ${classOf(id)}`;
    const draft = (await loadDraft(draftKey)) ?? newDraft({ ...DEFAULT_SETTINGS, ...settings });
    this.form = new Form(draftKey, draft, {
      label: t.addLesson,
      isForClass: true,
      store: async (request) => ({ ...(await api.createLesson(id, token, request)), token }),
      onSaved: this.onDone,
      onDiscard: this.onDone,
    });
    if (!this.copyId) return;
    await this.#copy(api.lessonCopy(this.copyId));
    // A reload must not copy it again, over what has been mended since.
    history.replaceState(null, "", newLessonPath(this.key));
  }

  /** Takes a lesson's private link, or a link for taking a copy. */
  async copyFrom(link: string): Promise<void> {
    const [copyId, [, id, token] = []] = [
      copyIdIn(link),
      link.match(/\/c\/([\w-]+)\/owner\S*#([\w-]+)/) ?? undefined,
    ];
    if (copyId || id) return this.#copy(copyId ? api.lessonCopy(copyId) : api.challengeSource(id, token));
    this.fault = t.notALessonLink;
    redraw();
  }

  async #copy(request: Promise<ChallengeRequest>): Promise<void> {
    try {
      this.form?.editor.set(await draftOfCopy(await request), t.copiedIn);
      this.fault = "";
    } catch (error) {
      this.fault = whyRefused(error);
    }
    redraw();
  }
}
