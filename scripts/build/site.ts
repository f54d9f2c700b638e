import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { type Language, loadLanguages, messagesIn } from "./languages.ts";
import { type Files, readFolder } from "./output.ts";
import { BASE_SHEET, scopedStyles } from "./styles.ts";

/** Each page is built apart, so the game never loads the replay or the builder. `head` is written into its HTML. */
const PAGES = {
  game: { entry: "site/pages/game/main.ts", head: "site/pages/game/head.ts" },
  challenge: { entry: "site/pages/challenge/main.ts", head: "site/lib/head.ts" },
  replay: { entry: "site/pages/replay/main.ts", head: "site/lib/head.ts" },
  builder: { entry: "site/pages/builder/main.ts", head: "site/lib/head.ts" },
  room: { entry: "site/pages/room/main.ts", head: "site/lib/head.ts" },
  projector: { entry: "site/pages/projector/main.ts", head: "site/lib/head.ts" },
  cheat: { entry: "site/pages/cheat/main.ts", head: "site/lib/head.ts" },
  widget: { entry: "site/pages/widget/main.ts", head: "site/pages/widget/head.ts" },
  missing: { entry: "site/pages/missing/main.ts", head: "site/lib/head.ts" },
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
  // A class that its sheet lacks would otherwise be `undefined`.
  logOverride: { "import-is-undefined": "error" },
} satisfies BuildOptions;

/** Stands in the names of a language's scripts until the hash of them all is known. */
const STAMP = "SCRIPTS_STAMP";

/**
 * Each cached file is named, because a pattern would have a 404 cached for good too. Scripts are too many for that, so
 * a language's go by the hash of them all: a name that ends in it and is missing here is missing from every deploy.
 */
function headerRules(paths: string[]): string {
  const patterns = new Set(paths.map((path) => path.replace(/[^/]+(?=\.\w+\.js$)/, "*")));
  const rules = [
    // A sandboxed widget has no origin, so even the site's own module is a cross-origin request.
    "/static/*\n  Access-Control-Allow-Origin: *\n  X-Content-Type-Options: nosniff\n",
    ...[...patterns].map((path) => {
      const life = path.startsWith(APP) ? "max-age=31536000, immutable" : "max-age=86400";
      return `/${path}\n  Cache-Control: public, ${life}\n`;
    }),
  ];
  if (rules.length > MOST_HEADER_RULES) throw new Error(`_headers would have ${rules.length} rules`);
  return rules.join("");
}

/** The Worker puts each page's own tags in place of the comment, and allows the one inline script by that hash. */
const shell = (
  { tag, noScript }: Language,
  head: string,
  scripts: string[],
  styles?: string,
): string => `<!doctype html>
<html lang="${tag}">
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

/** Does a job once for all languages. */
function once<Value>(make: (key: string) => Value): (key: string) => Value {
  const made = new Map<string, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

const buildStyles = once(
  async (path) => (await build({ ...BROWSER, entryPoints: [path] })).outputFiles[0].text,
);

/** Gives `x.css?text` as built text, for a part that brings its own styles. */
const stylesAsText: Plugin = {
  name: "styles-as-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path, suffix }) =>
      suffix === "?text" ? { contents: await buildStyles(path), loader: "text" } : undefined,
    );
  },
};

/** Named by its hash, as it is cached for good. */
const buildBaseSheet = once(async (path): Promise<[path: string, text: string]> => {
  const text = await buildStyles(path);
  return [`${APP}/base-${createHash("sha256").update(text).digest("hex").slice(0, 10)}.css`, text];
});

async function buildScript(entry: string, plugins: Plugin[] = []): Promise<string> {
  return (await build({ ...BROWSER, entryPoints: [entry], format: "iife", plugins })).outputFiles[0].text;
}

/** A head holds no messages. Its `LATER_PARTS` and `PAGE_LOCALE` are filled in for each page. */
const buildHead = once(buildScript);

interface Bundle {
  name: string;
  head: string;
  files: [path: string, text: string][];
  /** What the page needs at once, in order. */
  scripts: string[];
  styles?: string;
}

async function bundlePage(
  [name, { entry, head }]: [string, typeof PAGES.game],
  plugins: Plugin[],
  all: Language[],
): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    ...BROWSER,
    entryPoints: { [name]: entry },
    entryNames: `${name}-[hash]`,
    chunkNames: `${name}-[name]-[hash]`,
    outExtension: { ".js": `.${STAMP}.js` },
    outdir: APP,
    format: "esm",
    splitting: true,
    metafile: true,
    define: { SITE_LANGUAGES: JSON.stringify(all.map(({ tag, ownName }) => [tag, ownName])) },
    plugins: [...plugins, keepPageWhole(entry), stylesAsText],
  });
  const [[own, { imports, cssBundle }]] = Object.entries(metafile.outputs).filter(
    ([, { entryPoint }]) => entryPoint === entry,
  );
  // The page's style sheet holds any that its parts import.
  const files = outputFiles
    .map(({ path, text }): [string, string] => [`${APP}/${basename(path)}`, text])
    .filter(([path]) => path.endsWith(".js") || path === cssBundle);
  const scripts = [...imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path), own];
  return { name, head: await buildHead(head), files, scripts, styles: cssBundle };
}

async function buildLanguage(language: Language, all: Language[], styles: Plugin): Promise<Files> {
  const { tag, pageWords } = language;
  const plugins = [messagesIn(language), styles];
  const bundles = await Promise.all(Object.entries(PAGES).map((page) => bundlePage(page, plugins, all)));
  const hash = createHash("sha256").update(JSON.stringify(bundles)).digest("hex").slice(0, 10);
  const stamped: Bundle[] = JSON.parse(JSON.stringify(bundles).replaceAll(STAMP, hash));
  const built: Files = new Map(stamped.flatMap(({ files }) => files));
  for (const { name, head, files, scripts, styles } of stamped) {
    const later = files.map(([path]) => path).filter((path) => path !== styles && !scripts.includes(path));
    const inline = head
      .replace("LATER_PARTS", JSON.stringify(later.map((path) => `/${path}`)))
      .replaceAll("PAGE_LOCALE", JSON.stringify(pageWords.locale));
    built.set(
      `shells/${tag}/${name}.html`,
      shell(language, inline, scripts, styles ?? (await buildBaseSheet(BASE_SHEET))[0]),
    );
  }
  const element = await buildScript("site/pages/widget/element.ts", plugins);
  return built.set(`shells/${tag}/embed.js`, element);
}

/** Bundles each page in each language. Paths are relative to the site's root. */
export async function buildSite(languages = loadLanguages()): Promise<Files> {
  const styles = scopedStyles();
  const built = await Promise.all(languages.map((language) => buildLanguage(language, languages, styles)));
  const files: Files = new Map([
    await buildBaseSheet(BASE_SHEET),
    ...built.flatMap((each) => [...each]),
    ...readFolder("site/images", "static/images/"),
    ["shells/languages.json", JSON.stringify(languages.map(({ pageWords }) => pageWords))],
  ]);
  return files.set("_headers", headerRules([...files.keys()].filter((path) => path.startsWith("static/"))));
}
