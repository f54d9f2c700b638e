import * as t from "#messages/pupil";
import { lessonGame } from "../../features/lesson/lesson-game.ts";
import { lessonView } from "../../features/lesson/lesson-view.ts";
import { guardUnsent } from "../../features/play/unsent.ts";
import { entranceView } from "../../features/pupil/entrance-view.ts";
import { watchForHandOver } from "../../features/pupil/hand-over.ts";
import { listenForLetters } from "../../lib/typing.ts";
import { main, mount, screen } from "../../ui/app.ts";
import { button } from "../../ui/controls.ts";
import { header } from "../../ui/header.ts";
import { type View, when } from "../../ui/view.ts";
import { lessonsView } from "./lessons-view.ts";
import { type Arrival, PupilPage } from "./pupil-page.ts";

const [, kind, id] = location.pathname.split("/");
const state = new PupilPage(kind === "c" ? id : undefined, kind === "class" ? id : undefined);
const { page } = state;

/** A card's code is in the fragment, which no server or link preview is sent. It leaves the history at once. */
function arrive(): void {
  const arrival: Arrival = location.hash ? { code: location.hash } : { ...history.state };
  history.replaceState(null, "", location.pathname + location.search);
  void state.arrive(arrival);
}

const toLessons = (kind: string): View => button(t.myLessons, () => state.showLessons(), kind);

function content(): View {
  const { visit } = state;
  if (!visit) return screen("entrance", entranceView(state.entrance));
  const { lesson } = visit;
  if (!lesson) return screen(visit, lessonsView(state, visit));
  return lessonView(lesson, {
    game: () => lessonGame(page, lesson, toLessons("primary")),
    picture: page.picture,
    wayOut: state.isTablet ? button(t.finished, () => state.leave()) : toLessons(""),
  });
}

arrive();
// A card may be scanned into a tab that is open already.
addEventListener("hashchange", () => location.reload());
addEventListener("popstate", () => state.visit?.lesson && state.showLessons());
watchForHandOver(
  () => state.isTablet,
  // A hidden page asks for the names when it wakes.
  () => state.visit && (document.hidden ? state.end() : state.leave()),
);
addEventListener("visibilitychange", () => document.hidden || state.wake());
// Back must not bring the last pupil's page out of the browser's memory.
addEventListener("pagehide", () => state.end());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
listenForLetters((letter) => void page.play.guess({ letter }));
guardUnsent();
// The header leads nowhere else on the site, and is plain because any lesson may be concealed.
mount(() => [
  header(
    when(state.visit?.lesson, () => toLessons("small")),
    true,
  ),
  main(content()),
]);
