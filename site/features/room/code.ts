import * as t from "#messages/join";
import { ROOM_CODE_CHARACTERS, ROOM_CODE_LENGTH } from "../../../protocol/limits.ts";
import { shorten } from "../../lib/refusals.ts";

/** Reads a room's code as it was typed or pasted, or says what is wrong with it. */
export function readCode(text: string): { code: string } | { fault: string } {
  const given = text.match(/\/r\/(\w+)/i)?.[1] ?? text;
  const characters = [...given.normalize("NFKC").replace(/[\s\p{Pd}\p{Cf}.]/gu, "")];
  const stranger = characters.find((character) => !ROOM_CODE_CHARACTERS.includes(character.toUpperCase()));
  if (stranger) return { fault: t.stranger({ character: shorten(stranger.toUpperCase()) }) };
  const code = characters.join("").toUpperCase();
  return code.length === ROOM_CODE_LENGTH ? { code } : { fault: t.codeLength({ length: ROOM_CODE_LENGTH }) };
}

/** The code in this page's address, unchecked. */
export const codeInAddress = (): string | undefined =>
  location.pathname.match(/^\/r\/([^/]+)/)?.[1].replaceAll("%20", "");
