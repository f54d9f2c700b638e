import * as t from "#messages/join";
import { readCode, strangerIn } from "../../../protocol/codes.ts";
import { ROOM_CODE_LENGTH } from "../../../protocol/limits.ts";
import { shorten } from "../../lib/refusals.ts";

/** Reads a room's code as it was typed or pasted, or says what is wrong with it. */
export function readRoomCode(text: string): { code: string } | { fault: string } {
  const given = text.match(/\/r\/(\w+)/i)?.[1] ?? text;
  const [code, stranger] = [readCode(given), strangerIn(given)];
  if (code) return { code };
  return {
    fault: stranger
      ? t.stranger({ character: shorten(stranger) })
      : t.codeLength({ length: ROOM_CODE_LENGTH }),
  };
}

/** The code in this page's address, unchecked. */
export const codeInAddress = (): string | undefined =>
  location.pathname.match(/^\/r\/([^/]+)/)?.[1].replaceAll("%20", "");
