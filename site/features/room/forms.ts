/** The two questions on the way in: which room, and under what name. */

import * as t from "#messages/join";
import * as lessonText from "#messages/lesson";
import * as refusals from "#messages/refusals";
import { MAX_MEMBER_NAME_LENGTH } from "../../../protocol/limits.ts";
import { api } from "../../lib/api.ts";
import { type Attributes, alertLine, button, div, h, p } from "../../lib/dom.ts";
import { field, wordInput } from "../../lib/fields.ts";
import { explain } from "../../lib/refusals.ts";
import { readCode } from "./code.ts";
import { nameElement } from "./parts.ts";
import { keepSeat, memberSeats, type Seat } from "./seats.ts";

/** One field and its button, for one request at a time. `answer` may resolve to what is wrong. */
function question(
  [label, action]: [string, string],
  attributes: Attributes,
  answer: (text: string) => Promise<string | undefined>,
  firstFault = "",
): HTMLElement {
  const input = wordInput(submit, { enterkeyhint: "go", "aria-describedby": "fault", ...attributes });
  const fault = Object.assign(alertLine(firstFault), { id: "fault" });
  const element = div(
    "entry",
    div("entry-row", field(label, input), button(action, submit, "primary")),
    fault,
  );
  let isBusy = false;

  async function submit(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    fault.textContent = "";
    const wrong = await answer(input.value).catch((error) => explain(error, refusals.room));
    isBusy = false;
    input.ariaInvalid = String(!!wrong);
    if (!wrong) return;
    fault.textContent = wrong;
    input.focus();
  }
  return element;
}

export function codeForm(value?: string, fault?: string): HTMLElement {
  const attributes = {
    class: "code",
    autocapitalize: "characters",
    autocorrect: "off",
    autofocus: true,
    value,
  };
  async function find(text: string): Promise<string | undefined> {
    const read = readCode(text);
    if ("fault" in read) return read.fault;
    await api.room(read.code);
    location.assign(`/r/${read.code}`);
  }
  return question([t.code, t.find], attributes, find, fault);
}

export function nameForm(
  code: string,
  onJoined: (seat: Seat) => void,
  autofocus = true,
  news?: string,
): HTMLElement {
  const attributes = { maxlength: MAX_MEMBER_NAME_LENGTH, dir: "auto", autocapitalize: "words", autofocus };
  async function join(name: string): Promise<string | undefined> {
    if (!name.trim()) return t.nameFirst;
    const seat = { code, ...(await api.joinRoom(code, name)) };
    keepSeat(seat);
    onJoined(seat);
  }
  const form = question([t.nickname, t.join], attributes, join, news);
  form.append(p("aside", t.shown));
  return form;
}

/** A button for each player who has joined the room from this browser. */
export const seatButtons = (code: string, sit: (seat: Seat) => void): HTMLElement[] =>
  memberSeats(code).map((seat) =>
    button(h("span", {}, ...lessonText.goOnAs({ name: nameElement(seat.name ?? "") })), () => sit(seat)),
  );
