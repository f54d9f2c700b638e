import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import { type BuildOptions, build, context, type Plugin } from "esbuild";
import { INSTALLING, KEPT_PAGE, manifestPath, serviceWorkerPath } from "../../protocol/installing.ts";
import { pageHeaders } from "../../worker/http/pages/headers.ts";
import { type Language, loadLanguages, messagesIn } from "./languages.ts";
import { manifestOf, wordsByLanguage, wordsFiles } from "./offline.ts";
import { type Files, readFolder } from "./output.ts";
import { BASE_SHEET, scopedStyles } from "./styles.ts";

/** Each page is built apart, so the game never loads the replay or the builder. `head` is written into its HTML. */
const PAGES = {
  game: { entry: "site/pages/game/main.ts", head: "site/pages/game/head.ts" },
  challenge: { entry: "site/pages/challenge/main.ts", head: "site/lib/class-head.ts" },
  pupil: { entry: "site/pages/pupil/main.ts", head: "site/lib/class-head.ts" },
  replay: { entry: "site/pages/replay/main.ts", head: "site/lib/head.ts" },
  builder: { entry: "site/pages/builder/main.ts", head: "site/lib/head.ts" },
  room: { entry: "site/pages/room/main.ts", head: "site/lib/class-head.ts" },
  projector: { entry: "site/pages/projector/main.ts", head: "site/lib/class-head.ts" },
  cheat: { entry: "site/pages/cheat/main.ts", head: "site/lib/head.ts" },
  widget: { entry: "site/pages/widget/main.ts", head: "site/pages/widget/head.ts" },
  missing: { entry: "site/pages/missing/main.ts", head: "site/lib/head.ts" },
  waiting: { entry: "site/pages/waiting/main.ts", head: "site/lib/head.ts" },
};

const APP = "static/app";
/** Cloudflare's limit for `_headers`. */
const MOST_HEADER_RULES = 100;

const BROWSER = {
  // Every target has them. Rewritten as `new RegExp`, a library's unused pattern would stay in the bundle.
  supported: { "regexp-unicode-property-escapes": true },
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
    `${INSTALLING}/*\n  Service-Worker-Allowed: /\n`,
    ...[...patterns].map((path) => {
      const life = path.startsWith(APP) ? "max-age=31536000, immutable" : "max-age=86400";
      return `/${path}\n  Cache-Control: public, ${life}\n`;
    }),
  ];
  if (rules.length > MOST_HEADER_RULES) throw new Error(`_headers would have ${rules.length} rules`);
  return rules.join("");
}

const scriptHash = (script: string): string =>
  `sha256-${createHash("sha256").update(script).digest("base64")}`;

/** The Worker puts each page's own tags in place of the comment, and allows the one inline script by that hash. */
const shell = (
  { tag, noScript }: Language,
  head: string,
  scripts: string[],
  baseSheet: string,
  tags = `<!--tags ${scriptHash(head)}-->`,
): string => `<!doctype html>
<html lang="${tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${tags}
<script>${head}</script>
<link rel="icon" href="/static/images/icon.svg" type="image/svg+xml">
<link rel="apple-touch-icon" href="/static/images/icon.png">
<link rel="stylesheet" href="/${baseSheet}">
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

const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 10);

/** Named by its hash, as it is cached for good. */
async function buildBaseSheet(): Promise<[path: string, text: string]> {
  const [{ text }] = (await build({ ...BROWSER, entryPoints: [BASE_SHEET] })).outputFiles;
  return [`${APP}/base-${hashOf(text)}.css`, text];
}

async function buildScript(entry: string, options?: BuildOptions): Promise<string> {
  return (await build({ ...options, ...BROWSER, entryPoints: [entry], format: "iife" })).outputFiles[0].text;
}

interface Bundle {
  name: string;
  head: string;
  files: [path: string, text: string][];
  /** What the page needs at once, in order. */
  scripts: string[];
}

/** A head is built once for all languages, so its messages are filled in afterwards. */
const HEAD_MESSAGES = {
  modules: new Map([["language", "export const tag = PAGE_TAG, locale = PAGE_LOCALE;"]]),
};

/** What all pages and languages share. */
interface Shared {
  styles: Plugin;
  baseSheet: string;
  /** The script of the engine's thread. */
  engine: string;
}

/** Puts a file's number in the place of its own hash. The stamp makes that needless, and hashes do not compress. */
function numberer(paths: string[]): (text: string) => string {
  const ending = new RegExp(`\\w{8}\\.${STAMP}\\.js`, "g");
  return (text) =>
    text.replace(ending, (end) => `${paths.findIndex((path) => path.endsWith(end))}.${STAMP}.js`);
}

/** A page's bundle in each language. One context builds them all, so that it parses the code only once. */
async function bundlePage(
  [name, { entry, head }]: [string, typeof PAGES.game],
  languages: Language[],
  { styles, engine }: Shared,
): Promise<Bundle[]> {
  let language: Language;
  const headScript = await buildScript(head, { plugins: [messagesIn(() => HEAD_MESSAGES)] });
  const bundler = await context({
    ...BROWSER,
    entryPoints: { [name]: entry },
    entryNames: `${name}-[hash]`,
    chunkNames: `${name}-[name]-[hash]`,
    outExtension: { ".js": `.${STAMP}.js` },
    outdir: APP,
    format: "esm",
    splitting: true,
    metafile: true,
    define: {
      SITE_LANGUAGES: JSON.stringify(languages.map(({ tag, ownName }) => [tag, ownName])),
      ENGINE_PATH: JSON.stringify(`/${engine}`),
      // As a string, because esbuild would put an object in the first load.
      WORDS_PATHS: JSON.stringify(JSON.stringify(wordsByLanguage())),
    },
    plugins: [messagesIn(() => language), styles, keepPageWhole(entry)],
  });

  async function bundle(): Promise<Bundle> {
    const { outputFiles, metafile } = await bundler.rebuild();
    const [[own, { imports }]] = Object.entries(metafile.outputs).filter(
      ([, { entryPoint }]) => entryPoint === entry,
    );
    const shorten = numberer(Object.keys(metafile.outputs));
    const files = outputFiles.map(({ path, text }): [string, string] => [
      shorten(`${APP}/${basename(path)}`),
      shorten(text),
    ]);
    const scripts = [
      ...imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path),
      own,
    ].map(shorten);
    // Speech loads only for a game that has something to say, and the zip library only for a download.
    const later = files
      .filter(([path]) => !scripts.includes(path) && !/-(speech|phrase-language|scorm-package)-/.test(path))
      .map(([path]) => `/${path}`);
    const filledIn = headScript
      .replaceAll("LATER_PARTS", JSON.stringify(later))
      .replaceAll("PAGE_TAG", JSON.stringify(language.tag))
      .replaceAll("PAGE_LOCALE", JSON.stringify(language.pageWords.locale));
    return { name, head: filledIn, files, scripts };
  }

  try {
    const bundles: Bundle[] = [];
    for (language of languages) bundles.push(await bundle());
    return bundles;
  } finally {
    await bundler.dispose();
  }
}

/** A language's service worker, which holds the two pages that it serves. Their head asks the server for nothing. */
function buildServiceWorker(language: Language, bundles: Bundle[], shared: Shared): Promise<string> {
  const [game, waiting] = ["game", "waiting"].map(
    (page) => bundles.find(({ name }) => name === page) as Bundle,
  );
  const { head } = waiting;
  const kept = ({ scripts, files }: Bundle, tags: string, ...more: string[]): object => ({
    html: shell(language, head, scripts, shared.baseSheet, tags),
    headers: {
      ...pageHeaders("game", language.tag, scriptHash(head)),
      "Content-Type": "text/html; charset=utf-8",
    },
    files: [shared.baseSheet, ...files.map(([path]) => path), ...more].map((path) => `/${path}`),
  });
  const tags = `<title>${language.pageWords.name}</title>\n<meta name="${KEPT_PAGE}">`;
  const KEPT = JSON.stringify({ game: kept(game, tags, shared.engine), waiting: kept(waiting, "") });
  return buildScript("site/workers/service-worker.ts", { define: { KEPT } });
}

async function buildLanguage(language: Language, bundles: Bundle[], shared: Shared): Promise<Files> {
  const unstamped = JSON.stringify(bundles);
  const stamped: Bundle[] = JSON.parse(unstamped.replaceAll(STAMP, hashOf(unstamped)));
  const built: Files = new Map(stamped.flatMap(({ files }) => files));
  for (const { name, head, scripts } of stamped)
    built.set(`shells/${language.tag}/${name}.html`, shell(language, head, scripts, shared.baseSheet));
  const inLanguage = { plugins: [messagesIn(() => language)] };
  return built
    .set(`shells/${language.tag}/embed.js`, await buildScript("site/pages/widget/element.ts", inLanguage))
    .set(`static/scorm/${language.tag}.js`, await buildScript("site/pages/scorm/main.ts", inLanguage))
    .set(serviceWorkerPath(language.tag).slice(1), await buildServiceWorker(language, stamped, shared))
    .set(manifestPath(language.tag).slice(1), manifestOf(language.pageWords));
}

/** Bundles each page in each language. Paths are relative to the site's root. */
export async function buildSite(languages = loadLanguages()): Promise<Files> {
  const [baseSheet, baseStyles] = await buildBaseSheet();
  const engineScript = await buildScript("site/workers/engine.ts");
  const shared = { styles: scopedStyles(), baseSheet, engine: `${APP}/engine-${hashOf(engineScript)}.js` };
  const pages = await Promise.all(Object.entries(PAGES).map((page) => bundlePage(page, languages, shared)));
  const built = await Promise.all(
    languages.map((language, at) =>
      buildLanguage(
        language,
        pages.map((bundles) => bundles[at]),
        shared,
      ),
    ),
  );
  const files: Files = new Map([
    [baseSheet, baseStyles],
    [shared.engine, engineScript],
    ...wordsFiles(),
    ...built.flatMap((each) => [...each]),
    ...readFolder("site/images", "static/images/"),
    ["shells/languages.json", JSON.stringify(languages.map(({ pageWords }) => pageWords))],
  ]);
  const cached = [...files.keys()].filter((path) => /^static\/(app|images)\//.test(path));
  return files.set("_headers", headerRules(cached));
}
