import "../../styles/challenge.css";
import * as lessonText from "#messages/lesson";
import * as t from "#messages/page";
import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import type { EndingOptions } from "../../ending/ending.ts";
import { Lesson, outcome } from "../../features/lesson/lesson.ts";
import { openingPlace } from "../../features/lesson/opening-place.ts";
import { countGame } from "../../features/statistics/count-game.ts";
import { knownGame, rememberGame } from "../../features/statistics/known-games.ts";
import { api } from "../../lib/api.ts";
import { localDate } from "../../lib/dates.ts";
import { h, linkButton } from "../../lib/dom.ts";
import { askForPicture } from "../../lib/links.ts";
import { findOwned, keysReady, ownerPath } from "../../lib/owned.ts";
import { showGamePage } from "../../page/game-page.ts";
import { pageEnding } from "../../page/page-ending.ts";

/** Set before any game opens. */
let lesson: Lesson;

const page = showGamePage({
  isConcealed: () => lesson.challenge.conceal,
  progress: () => lesson.progress(),
  onPicture: () => lesson?.redrawPicture(),
  ending,
  onView,
});

function ending(game: Game): EndingOptions {
  const own = lesson.ending();
  const usual = pageEnding(game, lesson.challenge, { playAgain: () => lesson.goOn() }, own);
  // Practice is nothing to share.
  return lesson.isPractice
    ? { isBrief: true, onEnter: usual.onEnter, note: own.note, actions: () => [own.next] }
    : usual;
}

function keepPlace(): void {
  const { place } = lesson;
  if (JSON.stringify(history.state) !== JSON.stringify(place)) history.replaceState(place, "");
}

function onView(game: Game): void {
  const { challenge, isPractice } = lesson;
  if (game.status !== "playing") countGame(game, challenge);
  else if (!isPractice && !knownGame(game.id)) rememberGame(game.id, challenge.id, localDate());
  lesson.onView(game);
  keepPlace();
}

/** Only the standings have the name, and a challenge that was sent from an ending has no title. */
async function senderOf({ id, single, untitled, standings }: Challenge): Promise<string | undefined> {
  const found = single && untitled && standings ? await api.standings(id).catch(() => {}) : undefined;
  return found?.players.find(({ sender }) => sender)?.name;
}

async function begin(challenge: Challenge): Promise<void> {
  await keysReady();
  const owned = findOwned(challenge.id);
  const place = openingPlace(challenge);
  askForPicture(challenge.picture);
  lesson = new Lesson(challenge, page.controller, {
    picture: page.picture,
    sender: owned || place.player ? undefined : await senderOf(challenge),
    onward: () => linkButton("/", t.playMore, ""),
    footnote: () => owned && h("a", { class: "owner-link", href: ownerPath(owned) }, lessonText.ownerLink),
    onLeave() {
      page.showNoGame(challenge.conceal && !lesson.place.player);
      keepPlace();
    },
  });
  page.mount(lesson.bar.element);
  if (owned && challenge.single && !place.game) {
    const part = await outcome();
    if (part) page.controller.present(part.senderScreen(challenge, owned, () => lesson.welcome()));
    page.showNoGame(false);
  } else await lesson.resume(place);
}

api.challenge(decodeURIComponent(location.pathname.split("/")[2])).then(begin, page.refuse);
