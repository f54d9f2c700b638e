/** What each page says of itself. */

import { ok } from "../../engine/result.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import { findChallenge } from "../challenges/call-challenge.ts";
import type { Env } from "../env.ts";
import { NAME, type PageInfo, PLAIN_NAME } from "./tags.ts";

export const HOME: PageInfo = {
  title: NAME,
  description: "The host may cheat, but it never lies. Corner it, then watch it confess.",
  path: "/",
  isEmbeddable: true,
};

export const DAILY: PageInfo = {
  title: "Daily puzzle",
  description: "One board a day, the same for everyone, against the most ruthless host. Can you make par?",
  path: "/daily",
  isEmbeddable: true,
};

/** Plain, because the game may belong to a concealed challenge, and to ask would cost a call to its object. */
export const GAME: PageInfo = {
  ...HOME,
  title: PLAIN_NAME,
  description: "Find the word, a letter at a time.",
  isPlain: true,
  isUnlisted: true,
};

export const REPLAY: PageInfo = {
  title: "A replay",
  description: "Step through a game, and see what the host was holding at every guess.",
  path: "/",
  isUnlisted: true,
};

export const BUILDER: PageInfo = {
  title: "Make your own",
  description:
    "Turn a word or a spelling list into a game, with a link, a QR code and a widget for your site.",
  path: "/make",
};

export const OWNER: PageInfo = { ...BUILDER, title: "Your challenge", isUnlisted: true };

export const JOIN: PageInfo = {
  title: "Join a room",
  description: "Type the code from the big screen, and take on the crow together.",
  path: "/join",
};

export const ROOM: PageInfo = {
  ...GAME,
  description: "Join the room, and find the word together.",
  path: "/join",
  isEmbeddable: false,
};

export const CHEAT: PageInfo = {
  title: "You cheat",
  description: "The crow guesses, and you answer. Cheat all you like, but do not get caught in a lie.",
  path: "/cheat",
};

export const WIDGET: PageInfo = { ...GAME, isEmbeddable: false };

export const MISSING: PageInfo = { ...HOME, title: "No such page", isEmbeddable: false, isUnlisted: true };

/** A challenge's page. `query` is kept in the address, since it may choose the picture. */
export async function challengePage(env: Env, id: string, query = ""): Promise<ApiResult<PageInfo>> {
  const found = await findChallenge(env, id);
  if (!found.ok) return found;
  const { title, conceal, date, picture } = found.value;
  const base = date
    ? DAILY
    : conceal
      ? GAME
      : { ...HOME, description: "You are challenged to find the word." };
  return ok({
    ...base,
    title: title || base.title,
    path: `/c/${encodeURIComponent(id)}${query}`,
    isGentle: query !== "" || picture === "balloons",
    isUnlisted: true,
  });
}

/** The part of a challenge link's query that counts. */
export const pictureQuery = (url: URL): string =>
  url.searchParams.get("picture") === "balloons" ? "?picture=balloons" : "";
