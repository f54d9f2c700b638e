/** The part that a first visit loads after the first board. */

import * as t from "#messages/offline";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { api } from "../../lib/api.ts";
import { settingsStore } from "../../lib/settings.ts";
import { button } from "../../ui/controls.ts";
import { subtitle } from "../../ui/header.ts";
import { html, type View, when } from "../../ui/view.ts";
import type { Play } from "../play/play.ts";
import { install } from "./install.ts";
import * as css from "./offer.css";
import { type Offer, Offline } from "./offline.ts";
import { deviceGame } from "./store.ts";

export interface OfflinePart {
  onGame(game: Game): void;
  /** The line above the game: the offer, or else where the game is played. */
  view(): View;
}

function offerView(offline: Offline, offer: Offer): View {
  const text = offer.carried ? t.canGoOn : offer.shown ? t.needsServer : t.canPlay;
  const label = offer.carried ? t.carryOn : t.newGame;
  return html`<p class=${css.offer} role="status">${text}${button(label, () => offline.accept(offer))}</p>`;
}

/** From now on, the page's calls about games go to whichever of the server and the device hosts them. */
export function startOffline(play: Play, startGame: () => unknown): OfflinePart {
  const offline = new Offline(play, startGame);
  Object.assign(api, offline.client);

  function view(): View {
    const { game } = play;
    const here = game && deviceGame(game.id);
    // Here, because a change in Settings is known only by the page being drawn again.
    if (game) install(here?.words);
    if (offline.offer) return offerView(offline, offline.offer);
    const isShown = here && game.status === "playing" && !game.branch;
    return when(isShown, () => subtitle(game?.list === settingsStore.read().list ? t.here : t.otherWords));
  }
  return { onGame: (game) => offline.onGame(game), view };
}
