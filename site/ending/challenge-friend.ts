import * as t from "#messages/friend";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { sentStore } from "../features/ending/sent.ts";
import { api, SITE } from "../lib/api.ts";
import { copyButton } from "../lib/copy.ts";
import { div, h, moveFocus, p, setChildren } from "../lib/dom.ts";
import { wordInput } from "../lib/fields.ts";
import { openingPicture } from "../lib/links.ts";
import { findOwned, type Owned, ownerPath, rememberOwned } from "../lib/owned.ts";
import { panel, requestButton } from "./panel.ts";

async function send(game: Game, name: string): Promise<Owned> {
  // Whoever keeps clear of the gallows would not send a friend there.
  const picture = openingPicture() === "balloons" ? "balloons" : undefined;
  const { id, deleteToken } = await api.createChallenge({ game: game.id, name: name || undefined, picture });
  const owned: Owned = {
    kind: "challenge",
    id,
    name: t.listed({ answer: game.answer ?? "" }),
    token: deleteToken,
  };
  rememberOwned(owned);
  sentStore.update((sent) => Object.assign(sent, { name, game: game.id, challenge: id }));
  return owned;
}

/** Makes a link to this very game. */
export function challengeFriend(game: Game): HTMLElement {
  const sent = sentStore.read();
  const body = div("stack");
  const name = wordInput(() => make.click(), {
    value: sent.name,
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "nickname",
    autocapitalize: "words",
    placeholder: t.name,
    "aria-label": t.nameLabel,
  });
  const make = requestButton(t.challenge, async () => {
    moveFocus(showLink(await send(game, name.value.trim())));
    body.scrollIntoView({ block: "nearest" });
  });

  // Sending is a tap of its own: iOS refuses the share sheet and the clipboard after a wait for the server.
  function showLink(owned: Owned): HTMLElement {
    const url = `${SITE}/c/${owned.id}`;
    const link: HTMLInputElement = h("input", {
      readonly: true,
      value: url,
      "aria-label": t.link,
      onfocus: () => link.select(),
    });
    const invitation = game.status === "won" ? t.won({ count: game.misses, url }) : t.lost({ url });
    const share = copyButton(t.send, () => invitation, { share: true });
    const scores = t.scores({ link: h("a", { href: ownerPath(owned) }, t.scoresLink) });
    setChildren(body, div("row", link, share), p("aside", ...scores));
    return share;
  }

  const made = sent.game === game.id && findOwned(sent.challenge);
  if (made) showLink(made);
  else setChildren(body, div("row", name, make));
  return panel("friend", game.status === "won" ? t.titleWon : t.titleLost, h("p", {}, t.line), body);
}
