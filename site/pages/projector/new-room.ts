/** `/r/new/owner`: the one-click start. */

import { forgetSeat, keepSeat, ownerSeats, type Seat } from "../../features/room/seats.ts";
import { api, isProblem } from "../../lib/api.ts";
import { askedLanguage, chosenLanguage } from "../../lib/language.ts";
import { openingPicture } from "../../lib/links.ts";

/** With the language that its screens are in, if it has one. */
export type OwnRoom = { seat: Seat; locale?: string };

export interface Wish {
  challenge?: string;
  /** The challenge's own, with which races add to its results. */
  token?: string;
}

/** The room that this browser last opened, on this challenge if one is wished for, unless its game is over. */
export async function runningRoom({ challenge }: Wish): Promise<OwnRoom | undefined> {
  const seat = ownerSeats().find((own) => !challenge || own.challenge === challenge);
  if (!seat) return undefined;
  try {
    const { phase, locale } = await api.room(seat.code);
    return phase === "over" ? undefined : { seat, locale };
  } catch (error) {
    if (!isProblem(error, "room_not_found")) throw error;
    forgetSeat(seat);
    return undefined;
  }
}

/** The owner's picture and language serve where the challenge has none of its own. */
export async function openRoom({ challenge, token }: Wish): Promise<OwnRoom> {
  const set = challenge ? await api.challenge(challenge) : undefined;
  const locale = askedLanguage() ?? set?.locale ?? chosenLanguage();
  const { code, ownerToken } = await api.createRoom(
    { challenge, picture: set?.picture ?? openingPicture(), locale },
    token,
  );
  const seat = { code, token: ownerToken, challenge };
  keepSeat(seat);
  return { seat, locale };
}
