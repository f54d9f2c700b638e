import * as joinText from "#messages/join";
import * as t from "#messages/pupil";
import * as refusals from "#messages/refusals";
import { readCode, strangerIn } from "../../../protocol/codes.ts";
import { PUPIL_CODE_LENGTH } from "../../../protocol/limits.ts";
import type { Class, Pupil } from "../../../protocol/schemas/class-schemas.ts";
import { isProblem } from "../../lib/api.ts";
import { classDisplay } from "../../lib/display.ts";
import { api } from "../../lib/full-api.ts";
import { redraw } from "../../lib/redraw.ts";
import { explain } from "../../lib/refusals.ts";
import { becomeTablet, forgetCard, tabletOf } from "./device.ts";

/** A pupil, with the code that opened them. */
export type Entered = Pupil & { code: string };

export const explainToPupil = (error: unknown): string => explain(error, { ...refusals.room, ...t.refusals });

function faultIn(typed: string): string {
  const character = strangerIn(typed);
  return character ? joinText.stranger({ character }) : t.codeLength({ length: PUPIL_CODE_LENGTH });
}

/** Finds out which pupil is here: by a tap on a name, by a card that is kept, or by a code. */
export class Entrance {
  /** On a school's tablet, once they have come. */
  names: Class | undefined;
  fault = "";
  isWaiting = false;

  constructor(
    readonly onEnter: (pupil: Entered) => unknown,
    /** The class whose names are offered. */
    public classId = tabletOf(),
  ) {}

  /** Asks again each time, since the teacher may have added a pupil or replaced a code. */
  async loadNames(): Promise<void> {
    const id = this.classId;
    if (!id) return;
    try {
      this.names = await api.classNames(id);
      becomeTablet(id);
    } catch (error) {
      this.fault = explainToPupil(error);
      // A tablet stays one, since it is still shared.
      if (isProblem(error, "class_not_found")) this.names = this.classId = undefined;
    }
    redraw();
  }

  /** `typed` may also be a card's whole address. */
  async enter(typed: string): Promise<void> {
    if (this.isWaiting) return;
    const given = typed.replace(/.*#/, "");
    const code = readCode(given, PUPIL_CODE_LENGTH);
    this.isWaiting = !!code;
    this.fault = code ? "" : faultIn(given);
    redraw();
    if (!code) return;
    try {
      const pupil = await api.pupil(code);
      Object.assign(classDisplay, pupil.display);
      await this.onEnter({ ...pupil, code });
    } catch (error) {
      await this.refuse(code, error);
    }
    this.isWaiting = false;
    redraw();
  }

  async refuse(code: string, error: unknown): Promise<void> {
    this.fault = explainToPupil(error);
    if (!isProblem(error, "pupil_not_found")) return;
    forgetCard(code);
    if (this.names?.pupils.some((pupil) => pupil.code === code)) this.fault = t.tapAgain;
    await this.loadNames();
  }
}
