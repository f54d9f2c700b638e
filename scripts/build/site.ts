import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { lang, noScript } from "../../site/messages/index.ts";
import { type Files, readFolder } from "./output.ts";

/** Each page is built apart, so the game never loads the replay or the builder. `head` is written into its HTML. */
const PAGES = {
  game: { entry: "site/page/main.ts", head: "site/page/head/game.ts" },
  challenge: { entry: "site/challenge/main.ts", head: "site/page/head/page.ts" },
  replay: { entry: "site/replay/main.ts", head: "site/page/head/page.ts" },
  builder: { entry: "site/builder/main.ts", head: "site/page/head/page.ts" },
  room: { entry: "site/room/main.ts", head: "site/page/head/page.ts" },
  projector: { entry: "site/projector/main.ts", head: "site/page/head/page.ts" },
  cheat: { entry: "site/cheat/main.ts", head: "site/page/head/page.ts" },
  widget: { entry: "site/widget/main.ts", head: "site/page/head/widget.ts" },
  missing: { entry: "site/page/missing.ts", head: "site/page/head/page.ts" },
};

const APP = "static/app";
/** Cloudflare's limit for `_headers`. */
const MOST_HEADER_RULES = 100;

const BROWSER = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["chrome111", "firefox121", "safari16.4"],
  write: false,
} satisfies BuildOptions;

/** Each cached file is named, because a pattern would have a 404 cached for good too. */
function headerRules(paths: string[]): string {
  const rules = [
    // A sandboxed widget has no origin, so even the site's own module is a cross-origin request.
    "/static/*\n  Access-Control-Allow-Origin: *\n  X-Content-Type-Options: nosniff\n",
    ...paths.map((path) => {
      const life = path.startsWith(APP) ? "max-age=31536000, immutable" : "max-age=86400";
      return `/${path}\n  Cache-Control: public, ${life}\n`;
    }),
  ];
  if (rules.length > MOST_HEADER_RULES) throw new Error(`_headers would have ${rules.length} rules`);
  return rules.join("");
}

/** The Worker puts each page's own tags in place of the comment, and allows the one inline script by that hash. */
const shell = (head: string, scripts: string[], styles?: string): string => `<!doctype html>
<html lang="${lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<!--tags sha256-${createHash("sha256").update(head).digest("base64")}-->
<script>${head}</script>
<link rel="icon" href="/static/images/icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="/static/images/icon.png">
${styles ? `<link rel="stylesheet" href="/${styles}">` : ""}
${scripts.map((path) => `<script type="module" src="/${path}" blocking="render"></script>`).join("\n")}
</head>
<body><noscript>${noScript}</noscript></body>
</html>
`;

/**
 * Has each part that loads by `import()` import its page. All that the page needs at once then stays in one file,
 * where esbuild would make one for each set of parts that share some code.
 */
const keepPageWhole = (entry: string): Plugin => ({
  name: "keep-page-whole",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: resolve(resolveDir, path), namespace: "later" } : undefined,
    );
    onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import ${JSON.stringify(resolve(entry))}; export * from ${JSON.stringify(path)};`,
      resolveDir: ".",
    }));
  },
});

/** Gives `x.css?text` as built text, for a part that brings its own styles. */
const stylesAsText: Plugin = {
  name: "styles-as-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path, suffix }) => {
      if (suffix !== "?text") return undefined;
      return {
        contents: (await build({ ...BROWSER, entryPoints: [path] })).outputFiles[0].text,
        loader: "text",
      };
    });
  },
};

async function buildScript(entry: string, define?: Record<string, string>): Promise<string> {
  return (await build({ ...BROWSER, entryPoints: [entry], format: "iife", define })).outputFiles[0].text;
}

async function buildPage(name: string, { entry, head }: typeof PAGES.game): Promise<Files> {
  const { outputFiles, metafile } = await build({
    ...BROWSER,
    entryPoints: { [name]: entry },
    entryNames: `${name}-[hash]`,
    chunkNames: `${name}-[name]-[hash]`,
    outdir: APP,
    format: "esm",
    splitting: true,
    metafile: true,
    plugins: [keepPageWhole(entry), stylesAsText],
  });
  const [[own, { imports, cssBundle }]] = Object.entries(metafile.outputs).filter(
    ([, { entryPoint }]) => entryPoint === entry,
  );
  // The page's style sheet holds any that its parts import.
  const files: Files = new Map(
    outputFiles
      .map(({ path, text }) => [`${APP}/${basename(path)}`, text] as const)
      .filter(([path]) => path.endsWith(".js") || path === cssBundle),
  );
  const scripts = [...imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path), own];
  const later = [...files.keys()].filter((path) => path !== cssBundle && !scripts.includes(path));
  const inline = await buildScript(head, { LATER_PARTS: JSON.stringify(later.map((path) => `/${path}`)) });
  return files.set(`shells/${name}.html`, shell(inline, scripts, cssBundle));
}

/** Bundles the pages. Paths are relative to the site's root. */
export async function buildSite(): Promise<Files> {
  const pages = await Promise.all(Object.entries(PAGES).map(([name, page]) => buildPage(name, page)));
  const files: Files = new Map([
    ...pages.flatMap((built) => [...built]),
    ...readFolder("site/images", "static/images/"),
    ["shells/embed.js", await buildScript("site/widget/element.ts")],
  ]);
  return files.set("_headers", headerRules([...files.keys()].filter((path) => path.startsWith("static/"))));
}
