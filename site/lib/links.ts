/** What a link carries on from this page: the picture and the language that were asked for. */

import { askedLanguage } from "./language.ts";
import { PICTURES, type PictureName } from "./pictures.ts";
import { settingsStore } from "./settings.ts";

let asked = PICTURES.find((name) => name === new URLSearchParams(location.search).get("picture"));

/** Takes a challenge's own picture as asked for, unless the address asks for another. */
export function askForPicture(name?: PictureName): void {
  asked ??= name;
}

/** The picture that the address asks for, or else the player's own. */
export const openingPicture = (): PictureName => asked ?? settingsStore.read().picture;

/** Carries an asked picture and language on to a link, so that a class sent to the balloons meets no gallows. */
export function linkTo(url: string): string {
  const query = Object.entries({ picture: asked, locale: askedLanguage() }).filter(([, value]) => value);
  return query.length ? `${url}?${query.map((pair) => pair.join("=")).join("&")}` : url;
}
