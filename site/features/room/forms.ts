/** The two questions on the way in: which room, and under what name. */

import * as t from "#messages/join";
import * as lessonText from "#messages/lesson";
import * as refusals from "#messages/refusals";
import { MAX_MEMBER_NAME_LENGTH } from "../../../protocol/limits.ts";
import { ApiError } from "../../../protocol/send.ts";
import { api } from "../../lib/full-api.ts";
import { redraw } from "../../lib/redraw.ts";
import { explain } from "../../lib/refusals.ts";
import { aside, button } from "../../ui/controls.ts";
import { field } from "../../ui/fields.ts";
import { takeFocus } from "../../ui/focus.ts";
import { html, local, nothing, type View, when } from "../../ui/view.ts";
import { readRoomCode } from "./code.ts";
import { forgetJoinKey, type Identity, joinKey, saveIdentity, unansweredName } from "./identities.ts";
import { memberName } from "./parts.ts";
import * as css from "./room.css";

interface Options {
  value?: string;
  /** What is wrong before anything is sent, or why the question is asked. */
  fault?: string;
  takesFocus?: boolean;
}

/** One field and its button, for one request at a time. `answer` may resolve to what is wrong. */
function question(
  isCode: boolean,
  answer: (text: string) => Promise<string | undefined>,
  { value, fault = "", takesFocus = true }: Options,
): View {
  return local(
    () => ({ fault, isBusy: false, refusals: 0 }),
    (state) => {
      async function submit(event: Event): Promise<void> {
        event.preventDefault();
        if (state.isBusy) return;
        Object.assign(state, { isBusy: true, fault: "" });
        redraw();
        const { value: text } = (event.target as HTMLFormElement)[0] as HTMLInputElement;
        state.fault = (await answer(text).catch((error) => explain(error, refusals.room))) ?? "";
        state.isBusy = false;
        if (state.fault) state.refusals++;
        redraw();
      }
      const input = (
        id: string,
      ): View => html`<input id=${id} class=${isCode ? css.code : ""} value=${value ?? nothing}
        maxlength=${isCode ? nothing : MAX_MEMBER_NAME_LENGTH} dir="auto" enterkeyhint="go" spellcheck="false"
        autocomplete="off" autocapitalize=${isCode ? "characters" : "words"} autocorrect=${isCode ? "off" : nothing}
        aria-describedby="fault" aria-invalid=${!!(state.refusals && state.fault)}
        ${takeFocus(state.refusals || takesFocus)}>`;
      return html`
        <form class=${css.entry} @submit=${submit}>
          <div class=${css.entryRow}>
            ${field(isCode ? t.code : t.nickname, input)}
            <button class="button primary">${isCode ? t.find : t.join}</button>
          </div>
          <p id="fault" role="alert">${state.fault}</p>
          ${when(!isCode, () => aside(t.shown))}
        </form>`;
    },
  );
}

export function codeForm(options: Options): View {
  async function find(text: string): Promise<string | undefined> {
    const read = readRoomCode(text);
    if ("fault" in read) return read.fault;
    await api.room(read.code);
    location.assign(`/r/${read.code}`);
  }
  return question(true, find, options);
}

/** A name that was refused made no member, and is not offered again. */
function forgetIfRefused(error: unknown): never {
  if (error instanceof ApiError && error.status < 500 && error.code !== "rate_limited") forgetJoinKey();
  throw error;
}

export function nameForm(code: string, onJoined: (identity: Identity) => void, options: Options = {}): View {
  async function join(name: string): Promise<string | undefined> {
    if (!name.trim()) return t.nameFirst;
    const identity = {
      code,
      ...(await api.joinRoom(code, name, joinKey(code, name.trim())).catch(forgetIfRefused)),
    };
    saveIdentity(identity);
    forgetJoinKey();
    onJoined(identity);
  }
  return local(
    () => ({ value: unansweredName(code) }),
    ({ value }) => question(false, join, { value, ...options }),
  );
}

/** A button for each member who has joined the room from this browser. */
export const knownMembers = (known: Identity[], onChosen: (identity: Identity) => void): View =>
  known.map((identity) =>
    button(html`<span>${lessonText.goOnAs({ name: memberName(identity.name ?? "") })}</span>`, () =>
      onChosen(identity),
    ),
  );
