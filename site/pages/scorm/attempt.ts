/** A learner's attempt, as a SCORM 1.2 platform records it. */

import type { PlayerCommand, PlayerReport } from "../../../protocol/widget-player.ts";

/** Every value is a string, and success is "true". */
export interface Platform {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

/** `cmi.suspend_data` is a stored format: this version, the player's id and any `#earned` score, between colons. */
const VERSION = "1";
const FINISHED = ["completed", "passed", "failed"];

/** Some platforms answer with a boolean. */
export const succeeded = (answer: unknown): boolean => `${answer}` === "true";

/** SCORM writes a name as "Last, First". With more commas, nothing says which part is the first name. */
const inSpokenOrder = (name: string): string => name.replace(/^([^,]*),([^,]*)$/, "$2 $1").trim();

/** As `HH:MM:SS`. */
const timespan = (ms: number): string =>
  [ms / 3_600_000, (ms / 60_000) % 60, (ms / 1000) % 60]
    .map((part) => `${Math.floor(part)}`.padStart(2, "0"))
    .join(":");

type Values = Record<string, string>;

/**
 * Moodle sends only what has changed since its last commit, even one that failed.
 * So before lost values are saved again, they are saved as these, which differ and do no harm.
 */
function nearly({ suspend_data, "core.score.raw": score, "core.lesson_status": status }: Values): Values {
  return {
    suspend_data: `${suspend_data} `,
    ...(score && { "core.score.raw": Math.abs(Number(score) - 0.01).toFixed(2) }),
    ...(status && { "core.lesson_status": "incomplete" }),
  };
}

export class Attempt {
  /** For the widget. */
  readonly player: PlayerCommand;
  readonly #platform: Platform;
  readonly #lesson: string;
  readonly #startedAt = performance.now();
  /** Whether the platform holds a finished mark. Only another finished mark replaces it. */
  #isFinished: boolean;
  /** The score that the learner had when the site erased their results. Starting again cannot lower it. */
  #earned: number;
  #isSaved = true;

  /** The platform must be initialised. `lesson` is the challenge's id. */
  constructor(platform: Platform, lesson: string) {
    this.#platform = platform;
    this.#lesson = lesson;
    const [status, kept] = [this.#get("core.lesson_status"), this.#get("suspend_data").trim()];
    const review =
      ["review", "browse"].includes(this.#get("core.lesson_mode")) ||
      this.#get("core.credit") === "no-credit";
    const [, id, earned] = kept.startsWith(`${VERSION}:`) ? kept.split(":") : [];
    this.#earned = Number(earned) || 0;
    this.player = { id, name: inSpokenOrder(this.#get("core.student_name")), review };
    this.#isFinished = FINISHED.includes(status);
    // Some platforms take a status that is left as "not attempted" for "completed".
    const opened = review ? status === "not attempted" && "browsed" : !this.#isFinished && "incomplete";
    // Even when finished: after any other exit, some platforms open a blank attempt in this one's place.
    this.#save({ ...(opened && { "core.lesson_status": opened }), "core.exit": "suspend" });
  }

  /** Saves at once, since a closing window may send nothing. Gives whether the platform took it. */
  record(report: PlayerReport): boolean {
    if (!report.id || this.player.review) return true;
    if (report.id !== this.player.id) this.#changePlayer(report.id);
    this.#isFinished ||= report.done;
    const values = {
      suspend_data: [VERSION, report.id, this.#earned].filter(Boolean).join(":"),
      ...this.#markFor({ ...report, score: Math.max(report.score, this.#earned) }),
    };
    if (!this.#isSaved) this.#save(nearly(values));
    this.#isSaved = this.#save(values);
    return this.#isSaved;
  }

  finish(): void {
    this.#save({});
    this.#platform.LMSFinish("");
  }

  #changePlayer(id: string): void {
    // The teacher may have put another lesson's package in this one's place. A player's id begins with their lesson's.
    const isOtherLesson = this.player.id?.startsWith(this.#lesson) === false;
    this.#earned = isOtherLesson ? 0 : Number(this.#get("core.score.raw")) || 0;
    this.player.id = id;
  }

  #markFor({ played, done, score }: PlayerReport): Values {
    const scores = { "core.score.min": "0", "core.score.max": "100", "core.score.raw": `${score}` };
    const passMark = this.#get("student_data.mastery_score");
    const status = passMark ? (score >= Number(passMark) ? "passed" : "failed") : "completed";
    if (done) return { ...scores, "core.lesson_status": status };
    // A platform with a pass mark fails any lower score when the window closes, even in mid-lesson.
    if (this.#isFinished || passMark) return {};
    // A score may be left from words that the teacher has since removed.
    return played || this.#get("core.score.raw") ? scores : {};
  }

  #get(name: string): string {
    return `${this.#platform.LMSGetValue(`cmi.${name}`) ?? ""}`;
  }

  #save(values: Values): boolean {
    const all = { ...values, "core.session_time": timespan(performance.now() - this.#startedAt) };
    const refused = Object.entries(all).filter(
      // A platform need not know a score's range.
      ([name, value]) =>
        !succeeded(this.#platform.LMSSetValue(`cmi.${name}`, value)) && !/min|max/.test(name),
    );
    return succeeded(this.#platform.LMSCommit("")) && refused.length === 0;
  }
}
