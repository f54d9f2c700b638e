/** The projector during a round: a vote's ballots, or a race's lanes. */

import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import * as endingText from "#messages/ending";
import * as playText from "#messages/play";
import * as t from "#messages/projector";
import type { GameView } from "../../../engine/rules/types.ts";
import type { MemberView, RoomState } from "../../../protocol/schemas/room-messages.ts";
import { guessTile } from "../../features/ending/turn-list.ts";
import { clueClasses } from "../../features/play/table.ts";
import { clock, headline, memberName, news, readOut } from "../../features/room/parts.ts";
import type { RoomSession } from "../../features/room/session.ts";
import { outcomeOf, progressOf, tieIn } from "../../features/room/wording.ts";
import { clueLanguage } from "../../lib/clue-language.ts";
import { number } from "../../lib/format.ts";
import { gameWord, spoken } from "../../ui/controls.ts";
import { classes, html, keyed, nothing, type View, variables, when } from "../../ui/view.ts";
import { type Ballot, ballotsOf, finishers, raceNote, voteNote, voters } from "./counts.ts";
import * as shared from "./projector.css";
import * as css from "./round.css";

const MOST_BARS = 6;

function lastVote(state: RoomState, game: GameView): View {
  const { played } = state;
  if (!played || !game.turns) return nothing;
  const guess = game.alphabet.includes(played.guess)
    ? guessTile({ kind: "letter", ...played }, game.lang)
    : gameWord(played.guess, game);
  return html`<p class=${css.played}>${t.lastPlayed({ guess })}</p><p class="tie">${tieIn(state)}</p>`;
}

/** The open vote, and how the last one came out. An owner who votes too has the clock over their keys instead. */
export function ballots(session: RoomSession, state: RoomState, game: GameView, hasClock: boolean): View {
  const [voted, present] = voters(state);
  const bar = ({ letter, count, share }: Ballot): View => html`
    <li class=${classes(css.ballot, share === 1 && css.leading)} .style=${variables({ share })}>
      ${gameWord(letter, game)} <span class=${css.bar}></span><span class=${css.count}>${number(count)}</span>
    </li>`;
  return html`
    <section class="sheet ${css.ballots}" aria-label=${t.votes}>
      <div class=${css.head}>
        <h2>${present ? t.turnout({ voted, present }) : t.callOut}</h2>${when(hasClock, () => clock(session))}
      </div>
      <ol class="${css.bars} ${shared.fitted}">${repeat(ballotsOf(state, MOST_BARS), ({ letter }) => letter, bar)}</ol>
      ${when(voteNote(state), (note) => html`<p class=${shared.note}>${note}</p>`)}
      <div class=${css.last}>${keyed(game.turns, lastVote(state, game))}</div>
    </section>`;
}

function lane({ name, progress, connected }: MemberView): View {
  const { status = "playing", misses = 0, found = 0, blanks = 0 } = progress ?? {};
  const label = { won: t.solved, lost: t.out, playing: !connected && t.away }[status];
  // Of 200 lanes, only the few that have changed are worded again.
  return guard(
    [label, misses, found, blanks],
    () => html`
      <li class=${status === "won" ? css.won : label ? css.stopped : ""}
        .style=${variables({ share: found / (blanks || 1) })}>
        ${memberName(name)} <span class=${css.bar}>${when(blanks, () => spoken(t.found({ found, blanks })))}</span>
        <span class=${shared.note}>${label ? `${label} · ` : ""}${endingText.misses({ count: misses })}</span>
      </li>`,
  );
}

/** How far each member has got, with no letter to copy. `own` is the finished game of an owner who plays too. */
export function race(session: RoomSession, state: RoomState, own?: GameView): View {
  const { clue = "", lang, members = [] } = state;
  const [done, all] = finishers(state);
  const longest = Math.max(0, ...members.map(({ name }) => name.length));
  const clueView = html`<p class="${clueClasses(clue)} ${css.raceClue} ${shared.fitted}" dir="auto" lang=${lang && clueLanguage(clue, lang)}
    role="note" aria-label=${playText.clue}><span>${clue}</span></p>`;
  return html`
    <div class="${css.race} stack" ${own ? nothing : readOut(progressOf(state))}>
      ${when(own, (game) => news(headline(outcomeOf(game))))}
      <div class=${css.head}><h2>${t.finished({ done, all })}</h2>${clue ? clueView : nothing}${clock(session)}</div>
      <ul class="${css.lanes} ${shared.fitted}" aria-label=${t.racing} .style=${variables({ longest })}
        >${repeat(members, ({ name }) => name, lane)}</ul>
      <p class=${css.waitNote} role="status">${raceNote(state)}</p>
    </div>`;
}
