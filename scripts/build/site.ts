import { basename } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { lang, noScript } from "../../site/messages/index.ts";
import { type Files, readFolder } from "./output.ts";

/** Each page is one script and one style sheet, so the game never loads the replay or the builder. */
const PAGES = {
  game: "site/page/main.ts",
  challenge: "site/challenge/main.ts",
  replay: "site/replay/main.ts",
  builder: "site/builder/main.ts",
  widget: "site/widget/main.ts",
  missing: "site/page/missing.ts",
};

const BROWSER: BuildOptions = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["chrome111", "firefox121", "safari16.4"],
};

// A sandboxed widget has no origin, so even the site's own module is a cross-origin request.
const HEADERS = `/static/*
  Access-Control-Allow-Origin: *
  X-Content-Type-Options: nosniff
/static/app/*
  Cache-Control: public, max-age=31536000, immutable
/static/images/*
  Cache-Control: public, max-age=86400
`;

/** The Worker puts each page's own tags in place of the comment. */
const shell = (script: string, styles: string): string => `<!doctype html>
<html lang="${lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<!--tags-->
<link rel="icon" href="/static/images/icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="/static/images/icon.png">
<link rel="stylesheet" href="/${styles}">
<script type="module" src="/${script}" blocking="render"></script>
</head>
<body><noscript>${noScript}</noscript></body>
</html>
`;

async function buildPage(name: string, entry: string): Promise<Files> {
  const { outputFiles } = await build({
    ...BROWSER,
    entryPoints: { [name]: entry },
    entryNames: "[name]-[hash]",
    outdir: "static/app",
    format: "esm",
    write: false,
  });
  const files: Files = new Map(outputFiles.map(({ path, text }) => [`static/app/${basename(path)}`, text]));
  const named = (extension: string): string =>
    [...files.keys()].filter((path) => path.endsWith(extension))[0];
  return files.set(`shells/${name}.html`, shell(named(".js"), named(".css")));
}

async function buildElement(): Promise<string> {
  const entryPoints = ["site/widget/element.ts"];
  return (await build({ ...BROWSER, entryPoints, format: "iife", write: false })).outputFiles[0].text;
}

/** Bundles the pages. Paths are relative to the site's root. */
export async function buildSite(): Promise<Files> {
  const pages = await Promise.all(Object.entries(PAGES).map(([name, entry]) => buildPage(name, entry)));
  return new Map([
    ...pages.flatMap((files) => [...files]),
    ...readFolder("site/images", "static/images/"),
    ["shells/embed.js", await buildElement()],
    ["_headers", HEADERS],
  ]);
}
