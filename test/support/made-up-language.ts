/** A language made from the English messages: no letter of it is ASCII, and each string is 40% longer. */

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "@messageformat/parser";
import { afterAll, beforeAll } from "vitest";
import { loadLanguage, MESSAGES } from "../../scripts/build/languages.ts";
import { readFolder, syncFolder } from "../../scripts/build/output.ts";
import { buildSite } from "../../scripts/build/site.ts";
import { messagesOf, writeTranslation } from "./messages.ts";
import { DIST } from "./server.ts";

export const MADE_UP = "qx";
/** Greek, so that what the browser words itself, such as a month, is not ASCII either. */
const LOCALE = "el-GR";
const LONGER_BY = 0.4;
const [ASCII, ACCENTED] = [
  "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
  "áþçđéƒĝĥíĵķĺḿñóṗɋŕšţúṽŵẋýžÁßÇĐÉḞĜĤÍĴĶĹḾÑÓÞǪŔŠŢÚṼŴẊÝŽ",
];

/** Each word grows by repeating its own letters. */
function stretch(text) {
  let owed = 0;
  return text.replace(/[a-z]+|./gis, (part) => {
    owed += part.length * LONGER_BY;
    if (!/[a-z]/i.test(part)) return part;
    const more = part.toLowerCase().repeat(9).slice(0, Math.round(owed));
    owed -= more.length;
    return [...(part + more)].map((letter) => ACCENTED[ASCII.indexOf(letter)]).join("");
  });
}

const textsIn = (tokens) =>
  tokens.flatMap(({ type, ctx, cases = [] }) =>
    type === "content" ? ctx : cases.flatMap((each) => textsIn(each.tokens)),
  );

/** Stretches a message's text, and leaves its placeholders alone. */
const stretchMessage = (message) =>
  textsIn(parse(message)).reduceRight(
    (rest, { offset, text }) => rest.slice(0, offset) + stretch(text) + rest.slice(offset + text.length),
    message,
  );

function writeMadeUp(parent) {
  return writeTranslation(parent, MADE_UP, (messages) => {
    const stretched = JSON.parse(JSON.stringify(messages), (key, value) =>
      typeof value === "string" && !key.startsWith("@") ? stretchMessage(value) : value,
    );
    Object.assign(messages, stretched);
    Object.assign(messages.language, { tag: MADE_UP, locale: LOCALE });
  });
}

/**
 * Builds the site in English and the made-up language, or a real one in its place. Gives its messages as `t`, and
 * `adjust` for the server.
 */
export function useMadeUpLanguage(realTag) {
  const folder = mkdtempSync(join(tmpdir(), "made-up-"));
  const directory = join(folder, "public");
  const language = { t: {}, adjust: (options) => ({ ...options, assets: { ...options.assets, directory } }) };
  beforeAll(async () => {
    const own = realTag ? join(MESSAGES, realTag) : writeMadeUp(folder);
    const languages = [join(MESSAGES, "en"), own].map(loadLanguage);
    Object.assign(language.t, await messagesOf(languages[1]));
    syncFolder(
      directory,
      new Map([...(await buildSite(languages)), ...readFolder(join(DIST, "public/data"), "data/")]),
    );
  });
  afterAll(() => rmSync(folder, { recursive: true }));
  return language;
}
