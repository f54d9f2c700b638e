/** What a link carries on from this page: the picture and the language that were asked for. */

import { askedLanguage } from "./language.ts";
import { PICTURES, type PictureName } from "./pictures.ts";
import { settingsStore } from "./settings.ts";

let challengePicture: PictureName | undefined;

const askedPicture = (): PictureName | undefined =>
  PICTURES.find((name) => name === new URLSearchParams(location.search).get("picture")) ?? challengePicture;

/** Takes a challenge's own picture as asked for, unless the address asks for another. */
export function askForPicture(name?: PictureName): void {
  challengePicture ??= name;
}

/** The picture that the address asks for, or else the player's own. */
export const openingPicture = (): PictureName => askedPicture() ?? settingsStore.read().picture;

/** Carries an asked picture and language on to a link, so that a class sent to the balloons meets no gallows. */
export function linkTo(url: string): string {
  const query = Object.entries({ picture: askedPicture(), locale: askedLanguage() }).filter(
    ([, value]) => value,
  );
  return query.length ? `${url}?${query.map((pair) => pair.join("=")).join("&")}` : url;
}
