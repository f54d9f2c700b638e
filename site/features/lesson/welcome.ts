import * as commonText from "#messages/common";
import * as t from "#messages/lesson";
import { MAX_NAME_LENGTH, PLAYER_DAYS } from "../../../protocol/limits.ts";
import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import { notice } from "../../game/notice.ts";
import { alertLine, button, type Child, div, h, p, setChildren } from "../../lib/dom.ts";
import { field, wordInput } from "../../lib/fields.ts";
import { englishNote } from "../../lib/language.ts";
import { wordProgress } from "../../lib/names.ts";
import type { PictureName } from "../../lib/pictures.ts";
import { type KnownPlayer, knownPlayers, latestPlayer } from "./players.ts";
import { enrol, nameAmong } from "./roster.ts";

interface WelcomeOptions {
  picture: PictureName;
  /** Why the player is back here. */
  news?: string;
  /** The name of the friend who sent the challenge. */
  sender?: string;
  footnote?: Child;
  onChosen(playerId: () => Promise<string>): void;
}

function placeOf({ played, rounds }: KnownPlayer): string {
  return rounds !== null && played >= rounds ? t.finished : wordProgress(played + 1, rounds);
}

/** Asks who is playing: one who has played here before, or someone new, with or without a nickname. */
export function createWelcome(
  challenge: Challenge,
  { picture, news, sender, footnote, onChosen }: WelcomeOptions,
): HTMLElement {
  const { id, lang, rounds, standings } = challenge;
  const shownFirst = knownPlayers(id);
  const lead = sender
    ? t.sentBy({ name: h("bdi", {}, sender) })
    : [rounds ? t.lead({ rounds }) : t.endlessLead];
  const earlier = div("earlier");
  const input = wordInput(join, { maxlength: MAX_NAME_LENGTH, dir: "auto", enterkeyhint: "go" });
  input.autocapitalize = "words";
  const play = button(commonText.play, join, "start");
  let isChosen = false;

  function choose(playerId: () => Promise<string>): void {
    if (!isChosen) onChosen(playerId);
    isChosen = true;
    element.ariaBusy = "true";
  }

  function join(): void {
    const name = input.value.trim();
    choose(() => enrol(id, name, shownFirst));
  }

  function drawEarlier(): void {
    const roster = knownPlayers(id);
    const latest = latestPlayer(roster);
    const choice = (player: KnownPlayer): HTMLElement => {
      const label = h("span", {}, ...t.goOnAs({ name: h("bdi", {}, nameAmong(roster, player)) }));
      const element = button(label, () => choose(async () => player.id), player === latest ? "primary" : "");
      element.append(" ", h("small", {}, placeOf(player)));
      return element;
    };
    play.classList.toggle("primary", !latest);
    if (latest) {
      const choices = [latest, ...roster.filter((player) => player !== latest)].map(choice);
      setChildren(earlier, h("h3", {}, t.who), ...choices, h("h3", {}, t.someoneNew));
    } else setChildren(earlier, h("p", {}, ...lead, " ", englishNote(lang)));
  }

  const element = notice(
    picture,
    challenge.untitled ? commonText.plainName : challenge.title,
    news && alertLine(news),
    earlier,
    div("joining", field(t.nickname, input), play),
    p("aside", (standings ? t.keptAndShown : t.kept)({ days: PLAYER_DAYS })),
    footnote,
  );
  element.classList.add("welcome");
  drawEarlier();
  addEventListener("storage", function follow({ key }) {
    if (!element.isConnected) removeEventListener("storage", follow);
    else if (key?.endsWith(":players")) drawEarlier();
  });
  return element;
}
