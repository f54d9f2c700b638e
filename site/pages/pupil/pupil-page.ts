import * as language from "#messages/language";
import { LOCALE } from "../../../protocol/page-language.ts";
import { GamePage } from "../../features/game-page/game-page.ts";
import { Lesson } from "../../features/lesson/lesson.ts";
import { tabletOf } from "../../features/pupil/device.ts";
import { type Entered, Entrance, explainToPupil } from "../../features/pupil/entrance.ts";
import { isProblem } from "../../lib/api.ts";
import { classDisplay } from "../../lib/display.ts";
import { api } from "../../lib/full-api.ts";
import { siteLanguages } from "../../lib/language-choice.ts";
import { openingPicture } from "../../lib/links.ts";
import { redraw } from "../../lib/redraw.ts";

/** What an address, or the load before this one, asks to be opened. */
export interface Arrival {
  code?: string;
  lesson?: string;
}

/** One pupil's time at the screen. Their code is nowhere else, unless they ask for it to be kept. */
export interface Visit {
  pupil: Entered;
  lesson?: Lesson;
  fault?: string;
  isWaiting?: boolean;
}

/** The state of `/class/{id}`, `/p`, and a class's lesson at `/c/{id}`: who is here, their lessons, and the one open. */
export class PupilPage {
  visit: Visit | undefined;
  readonly entrance: Entrance;
  readonly page: GamePage = new GamePage({
    challenge: () => this.visit?.lesson?.challenge,
    progress: () => this.visit?.lesson?.progress,
    isBrief: () => !!this.visit?.lesson?.isPractice,
    onGame: (game) => this.visit?.lesson?.onGame(game),
    // The teacher has let them start again, or has replaced their code.
    onRefused: (error) => isProblem(error, "game_not_found") && void this.showLessons(),
  });

  constructor(
    /** The lesson that this page's address names. */
    readonly ownLesson?: string,
    classId?: string,
  ) {
    this.entrance = new Entrance((pupil) => this.#begin(pupil), classId);
  }

  get isTablet(): boolean {
    return !!(this.entrance.classId ?? tabletOf());
  }

  async arrive({ code, lesson }: Arrival): Promise<void> {
    if (code) await this.entrance.enter(code);
    if (!this.visit) await this.entrance.loadNames();
    else if (lesson && !this.ownLesson) await this.open(lesson);
  }

  /** Hands the screen on to the next pupil. */
  leave(): void {
    this.end();
    void this.entrance.loadNames();
  }

  /** A tab may have been open for a week, so its names or lessons are asked for again. */
  wake(): void {
    if (!this.visit) void this.entrance.loadNames();
    else if (!this.visit.lesson && !this.visit.isWaiting) void this.showLessons();
  }

  /** Asks for them afresh, since marks have changed and there may be a new one. */
  async showLessons(): Promise<void> {
    if (!this.visit) return;
    const { pupil } = this.visit;
    this.end();
    this.visit = { pupil };
    await this.#step(async (visit) => {
      visit.pupil = { ...(await api.pupil(pupil.code)), code: pupil.code };
      Object.assign(classDisplay, visit.pupil.display);
    });
  }

  open(id: string): Promise<void> {
    return this.#step(async (visit) => {
      const { code } = visit.pupil;
      const [challenge, player] = await Promise.all([api.challenge(id), api.enterLesson(code, id)]);
      if (visit !== this.visit) return;
      const { locale } = challenge;
      if (locale !== language.tag && siteLanguages().some(([tag]) => tag === locale))
        return reloadIn(`${locale}`, { code, lesson: id });
      const lesson: Lesson = new Lesson(challenge, this.page.play, { onLeave: () => this.#onLeave(lesson) });
      this.page.choosePicture(challenge.picture ?? openingPicture());
      visit.lesson = lesson;
      // So that Back goes to the list of lessons, and not out of the page.
      if (!history.state?.isLesson) history.pushState({ isLesson: true }, "");
      lesson.join(async () => player.id);
    });
  }

  async #begin(pupil: Entered): Promise<void> {
    this.visit = { pupil };
    if (this.ownLesson) await this.open(this.ownLesson);
  }

  end(): void {
    const lesson = this.visit?.lesson;
    this.visit = undefined;
    // Answers that are still on their way are then dropped.
    lesson?.welcome();
    redraw();
  }

  /** A lesson asks who is playing when "Not you?" is pressed, or with news when its player has gone. */
  #onLeave(lesson: Lesson): void {
    this.page.xray = undefined;
    const { phase } = lesson;
    if (phase.name !== "welcome" || lesson !== this.visit?.lesson) return;
    if (phase.news) void this.showLessons();
    else this.leave();
  }

  async #step(act: (visit: Visit) => Promise<void>): Promise<void> {
    const { visit } = this;
    if (!visit || visit.isWaiting) return;
    Object.assign(visit, { isWaiting: true, fault: undefined });
    redraw();
    await act(visit).catch(async (error) => {
      visit.fault = explainToPupil(error);
      if (visit !== this.visit || !isProblem(error, "pupil_not_found")) return;
      this.end();
      await this.entrance.refuse(visit.pupil.code, error);
    });
    visit.isWaiting = false;
    redraw();
  }
}

/** The Worker chooses a page's language, so a lesson in another takes a reload. The next load erases `arrival`. */
function reloadIn(locale: string, arrival: Arrival): void {
  history.replaceState(arrival, "", `?${LOCALE}=${locale}`);
  location.reload();
}
