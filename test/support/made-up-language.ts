/** A language made from the English catalogue: no letter of it is ASCII, and each string is 40% longer. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll } from "vitest";
import { parseAst } from "vitest/node";
import { ENGLISH_FILE, loadLanguage } from "../../scripts/build/languages.ts";
import { readFolder, syncFolder } from "../../scripts/build/output.ts";
import { buildSite } from "../../scripts/build/site.ts";
import { DIST } from "./server.ts";

export const MADE_UP = "qx";
/** Greek, so that what the browser words itself, such as a month, is not ASCII either. */
const LOCALE = "el-GR";
const LONGER_BY = 0.4;
const [ASCII, ACCENTED] = [
  "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
  "áþçđéƒĝĥíĵķĺḿñóṗɋŕšţúṽŵẋýžÁßÇĐÉḞĜĤÍĴĶĹḾÑÓÞǪŔŠŢÚṼŴẊÝŽ",
];
/** Their values are options for `Intl`, and not text. */
const OPTIONS = ["day", "month", "year", "timeZone", "style", "type"];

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

/** The place and the new source of each piece of text under a node. */
function editsIn(node, parent, role) {
  if (Array.isArray(node)) return node.flatMap((each) => editsIn(each, parent, role));
  if (!node?.type || node.type === "ImportDeclaration" || role === "key") return [];
  if (node.type === "TemplateLiteral") {
    const texts = node.quasis.map(({ value }) => stretch(value.cooked).replace(/[`\\$]/g, "\\$&"));
    const edges = [node.start, ...node.expressions.flatMap(({ start, end }) => [start, end]), node.end];
    const own = texts.map((text, at) => ({
      start: edges[2 * at],
      end: edges[2 * at + 1],
      source: `${at ? ")}" : "`"}${text}${at === texts.length - 1 ? "`" : "${("}`,
    }));
    return [...own, ...editsIn(node.expressions, node)];
  }
  if (node.type !== "Literal" || typeof node.value !== "string")
    return Object.entries(node).flatMap(([name, child]) => editsIn(child, node, name));
  if (
    parent.operator?.includes("==") ||
    (OPTIONS.includes(parent.key?.name) && /^(numeric|long|short|UTC|percent|unit|ordinal)$/.test(node.value))
  )
    return [];
  const text = { lang: MADE_UP, locale: LOCALE }[parent.id?.name] ?? stretch(node.value);
  return [{ start: node.start, end: node.end, source: JSON.stringify(text) }];
}

async function madeUpCatalogue() {
  const formats = { path: resolve("site/messages/formats.ts"), external: true };
  const keepFormats = {
    name: "formats",
    setup: ({ onResolve }) => onResolve({ filter: /formats/ }, () => formats),
  };
  const options = { entryPoints: [ENGLISH_FILE], bundle: true, format: "esm", write: false };
  let [{ text }] = (await build({ ...options, plugins: [keepFormats] })).outputFiles;
  for (const { start, end, source } of editsIn(parseAst(text)).sort((a, b) => b.start - a.start))
    text = text.slice(0, start) + source + text.slice(end);
  return text;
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
    const file = realTag ? resolve(`site/messages/${realTag}.ts`) : join(folder, `${MADE_UP}.ts`);
    if (!realTag) writeFileSync(file, await madeUpCatalogue());
    const languages = await Promise.all([ENGLISH_FILE, file].map(loadLanguage));
    Object.assign(language.t, languages[1].messages);
    syncFolder(
      directory,
      new Map([...(await buildSite(languages)), ...readFolder(join(DIST, "public/data"), "data/")]),
    );
  });
  afterAll(() => rmSync(folder, { recursive: true }));
  return language;
}
