import * as endingText from "#messages/ending";
import * as t from "#messages/page";
import * as shareMessages from "#messages/share";
import type { Review } from "../../engine/rules/types.ts";
import type { Challenge } from "../../protocol/schemas/challenge-schemas.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import type { EndingOptions } from "../ending/ending.ts";
import { shareText } from "../features/ending/share-text.ts";
import { isFairLesson, isPractice } from "../features/ending/summary.ts";
import { countVerdict } from "../features/statistics/count-game.ts";
import { knownGame } from "../features/statistics/known-games.ts";
import { dailyStreak, statisticsStore, winsInARow } from "../features/statistics/statistics.ts";
import { SITE } from "../lib/api.ts";
import { copyButton } from "../lib/copy.ts";
import { localDate } from "../lib/dates.ts";
import { button, type Child, h, linkButton, span } from "../lib/dom.ts";
import { lazy } from "../lib/lazy.ts";
import { linkTo } from "../lib/links.ts";
import { hostOf, strongerHost } from "../lib/modes.ts";
import type { Onward } from "./onward.ts";

const WINS_TO_MOVE_UP = 3;

function verdictOn({ id }: Game): EndingOptions["verdict"] {
  return {
    given: knownGame(id)?.accused,
    onGiven: (accused, isRight) => countVerdict(id, accused, isRight),
  };
}

function nextStep(challenge: Challenge | undefined, playAgain: () => void): HTMLElement {
  if (challenge?.date && challenge.date !== localDate()) return linkButton("/daily", t.today);
  if (challenge?.single) return linkButton("/", t.playMore);
  return button(challenge ? t.nextWord : endingText.playAgain, playAgain, "primary");
}

function streakNote(): string {
  const streak = dailyStreak(statisticsStore.read(), localDate());
  return streak ? `${t.streak({ days: streak })} ${t.midnight}` : t.midnight;
}

const dailyInvitation = (): Child =>
  !statisticsStore.read().daily[localDate()] && h("a", { href: linkTo("/daily") }, t.tryToday);

/** After a run of wins on the player's own settings, the next host up. */
function strongerOffer(game: Game, playAgainst?: Onward["playAgainst"]): Child {
  const [wins, stronger] = [winsInARow(game.mode), strongerHost(game.mode)];
  const isInRun = game.status === "won" && !game.mystery && knownGame(game.id);
  if (!isInRun || wins < WINS_TO_MOVE_UP || !stronger || !playAgainst) return undefined;
  const offer = button(
    endingText.takeOn({ host: hostOf(stronger).inSentence }),
    () => playAgainst(stronger),
    "quiet",
  );
  return span("offer", endingText.run({ wins }), " ", offer);
}

function noteOn(game: Game, challenge: Challenge | undefined, onward: Partial<Onward>): Child {
  if (isPractice(game)) return undefined;
  if (challenge) return challenge.date && streakNote();
  return strongerOffer(game, onward.playAgainst) ?? dailyInvitation();
}

const goToGame = (id: string): void => location.assign(linkTo(`/g/${id}`));

/** What only the site's own pages have in an ending. `own` replaces its way on, or its note. */
export function pageEnding(
  game: Game,
  challenge: Challenge | undefined,
  onward: Pick<Onward, "playAgain"> & Partial<Onward>,
  own: { next?: HTMLElement; note?: Child } = {},
): EndingOptions {
  const next = own.next ?? nextStep(challenge, onward.playAgain);
  // The text ends with its link.
  const share = (review?: Review): string => linkTo(shareText(SITE, game, review, challenge));
  return {
    onEnter: () => next.click(),
    verdict: game.mystery && !challenge?.conceal ? verdictOn(game) : undefined,
    note: own.note ?? noteOn(game, challenge, onward),
    actions: (told) =>
      isFairLesson(game) && !challenge?.single
        ? [next]
        : [
            next,
            copyButton(shareMessages.button, () => share(told()), { share: true }),
            linkButton(`/g/${game.id}/replay`, endingText.replay, ""),
          ],
    async extras(review) {
      if (game.hidesWords) return [];
      const options = { date: challenge?.date, playGame: onward.playGame ?? goToGame };
      return (await lazy(import("../ending/extras.ts")))?.createExtras(game, review, options) ?? [];
    },
  };
}
