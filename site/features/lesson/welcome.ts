import { repeat } from "lit-html/directives/repeat.js";
import * as commonText from "#messages/common";
import * as t from "#messages/lesson";
import { MAX_NAME_LENGTH, PLAYER_DAYS } from "../../../protocol/limits.ts";
import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import { wordsNote } from "../../lib/language.ts";
import { lazyPart } from "../../lib/lazy.ts";
import { challengeTitle, wordProgress } from "../../lib/names.ts";
import type { PictureName } from "../../lib/pictures.ts";
import { redraw } from "../../lib/redraw.ts";
import { alertLine, aside, button } from "../../ui/controls.ts";
import { notice } from "../../ui/notice.ts";
import { html, local, type View, when } from "../../ui/view.ts";
import { wordInput } from "../../ui/word-input.ts";
import { enrol } from "./enrol.ts";
import type { Lesson, Welcome } from "./lesson.ts";
import { type KnownPlayer, knownPlayers, latestPlayer, playerInMidGame } from "./players.ts";
import { nameAmong } from "./roster.ts";
import * as css from "./welcome.css";

export interface WelcomeParts {
  picture: PictureName;
  /** The name of the friend who sent the challenge. */
  challenger?: string;
}

// Someone may join in another tab.
addEventListener("storage", redraw);

const refusedName = lazyPart(() => import("./refused-name.ts"));

const bdi = (name: string): View => html`<bdi>${name}</bdi>`;

/** It never says "finished", since an edit may have added words that this browser has not heard of. */
const progressOf = ({ played, rounds }: KnownPlayer): string =>
  rounds !== null && played >= rounds ? t.played({ played }) : wordProgress(played + 1, rounds);

export function lead({ rounds, lang }: Challenge, challenger?: string): View {
  const line = challenger ? t.sentBy({ name: bdi(challenger) }) : rounds ? t.lead({ rounds }) : t.endlessLead;
  return html`<p>${line} ${wordsNote(lang)}</p>`;
}

export const whatIsKept = ({ standings }: Challenge): View =>
  aside((standings ? t.keptAndShown : t.kept)({ days: PLAYER_DAYS }));

/** A button for each player who has played here, the latest first. */
function earlierPlayers(
  lesson: Lesson,
  players: KnownPlayer[],
  offered: KnownPlayer[],
  focused?: KnownPlayer,
): View {
  const latest = latestPlayer(offered);
  const choice = (player: KnownPlayer): View =>
    button(
      html`<span>${t.goOnAs({ name: bdi(nameAmong(players, player)) })}</span> <small>${progressOf(player)}</small>`,
      () => lesson.join(async () => player.id),
      player === latest ? "primary" : "",
      player.id === focused?.id,
    );
  const inOrder = offered.toSorted((a, b) => Number(b === latest) - Number(a === latest));
  return html`<h3>${t.who}</h3>${repeat(inOrder, ({ id }) => id, choice)}`;
}

/** Asks who is playing: one who has played here before, or someone new.  */
export function welcome(lesson: Lesson, phase: Welcome, parts: WelcomeParts): View {
  const { challenge, isWaiting } = lesson;
  const known = knownPlayers(challenge.id);
  return local(
    () => ({ name: "", knownAtFirst: known, players: known, unfinished: playerInMidGame(challenge) }),
    (state) => {
      // Whoever is joining now is not an earlier player yet.
      if (!isWaiting) Object.assign(state, { players: known, unfinished: playerInMidGame(challenge) });
      const { knownAtFirst, players, unfinished } = state;
      function join(): void {
        const name = state.name.trim();
        phase.refusal = undefined;
        lesson.join(() => enrol(challenge.id, name, knownAtFirst));
      }
      const nickname = wordInput({
        id: "nickname",
        maxLength: MAX_NAME_LENGTH,
        isName: true,
        dir: "auto",
        // On a touch screen, the field's keyboard would cover the line about what is kept.
        focus: !knownAtFirst.length && !matchMedia("(pointer: coarse)").matches,
        onInput: (text) => (state.name = text),
        onEnter: join,
      });
      const offered = unfinished ? [unfinished] : players;
      const earlier = players.length && earlierPlayers(lesson, players, offered, latestPlayer(knownAtFirst));
      const joining = html`
        ${when(earlier, () => html`<h3>${t.someoneNew}</h3>`)}
        <div class=${css.joining} aria-busy=${isWaiting}>
          <label for="nickname">${t.nickname}</label>${nickname}
          ${button(commonText.play, join, earlier ? "" : "primary")}
        </div>`;
      const content = html`
        ${when(phase.news, alertLine)}
        <div class=${css.earlier} aria-busy=${isWaiting}>${earlier || lead(challenge, parts.challenger)}</div>
        ${when(!unfinished, () => [joining, when(phase.refusal, (error) => refusedName()?.refusedName(lesson, error))])}
        ${whatIsKept(challenge)}`;
      return notice(parts.picture, challengeTitle(challenge), content, css.welcome);
    },
  );
}
