import type { Challenge } from "../../protocol/schemas/challenge-schemas.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import type { EndingOptions } from "../ending/ending.ts";
import { SITE } from "../lib/api.ts";
import { copyButton } from "../lib/copy.ts";
import { localDate } from "../lib/dates.ts";
import { button, type Child, h } from "../lib/dom.ts";
import * as t from "../messages/index.ts";
import { knownGame, markGame } from "../storage/known-games.ts";
import { dailyStreak, statisticsStore } from "../storage/statistics.ts";
import type { Onward } from "./onward.ts";
import { linkButton, withAskedPicture } from "./picture-choice.ts";
import { shareText } from "./share-text.ts";

function verdictOn({ id }: Game): EndingOptions["verdict"] {
  return {
    given: knownGame(id)?.accused,
    onGiven(accused, isRight) {
      const known = knownGame(id);
      if (!known || known.accused !== undefined) return;
      markGame(id, { accused });
      statisticsStore.update(({ verdicts }) => {
        verdicts.made++;
        verdicts.right += Number(isRight);
      });
    },
  };
}

function nextStep(challenge: Challenge | undefined, playAgain: () => void): HTMLElement {
  if (challenge?.date && challenge.date !== localDate()) return linkButton("/daily", t.page.today);
  if (challenge?.single) return linkButton("/", t.page.playMore);
  return button(challenge ? t.page.nextWord : t.ending.playAgain, playAgain, "primary");
}

function streakNote(): string {
  const streak = dailyStreak(statisticsStore.read(), localDate());
  return streak ? `${t.page.streak(streak)} ${t.page.midnight}` : t.page.midnight;
}

const dailyInvitation = (): Child =>
  !statisticsStore.read().daily[localDate()] && h("a", { href: withAskedPicture("/daily") }, t.page.tryToday);

/** What only the full page's ending has: sharing, the replay and the streak. */
export function pageEnding(
  game: Game,
  challenge: Challenge | undefined,
  onward: Pick<Onward, "playAgain"> & Partial<Onward>,
  own: { next?: HTMLElement; note?: Child } = {},
): EndingOptions {
  const next = own.next ?? nextStep(challenge, onward.playAgain);
  return {
    onEnter: () => next.click(),
    verdict: game.mystery && !challenge?.conceal ? verdictOn(game) : undefined,
    note: own.note ?? (challenge ? challenge.date && streakNote() : dailyInvitation()),
    actions: (told) => [
      next,
      // The text ends with its link.
      copyButton(t.share.button, () => withAskedPicture(shareText(SITE, game, told(), challenge)), {
        share: true,
      }),
      linkButton(`/g/${game.id}/replay`, t.ending.replay, ""),
    ],
  };
}
