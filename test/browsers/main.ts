// `npm run browsers [-- firefox|webkit]`: plays in the browsers that `npm test` does not use.
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { runtimeOptions } from "../../package/cli/runtime.ts";
import { createClient } from "../../protocol/client.ts";
import { openFirefox } from "./firefox.ts";
import { visitorIn } from "./visitor.ts";
import { hostPage, VISITS } from "./visits.ts";
import { openWebKit } from "./webkit.ts";

const BROWSERS = { firefox: openFirefox, webkit: openWebKit };
const PICTURES = join(tmpdir(), "hangman-browsers");

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);
if (!names.every((name) => name in BROWSERS)) {
  console.error("Name firefox or webkit, or neither for both.");
  process.exit(1);
}

const runtime = new Miniflare(runtimeOptions({ dist: "dist" }));
const { origin, port } = await runtime.ready;
let site = origin;
const other = createServer((request, response) => {
  if (request.url !== "/") response.writeHead(403).end();
  else response.writeHead(200, { "Content-Type": "text/html" }).end(hostPage(site));
}).listen(0, "127.0.0.1");
await once(other, "listening");
const otherPort = other.address().port;

function fail(what, error) {
  console.log(`FAILED  ${what}: ${error.message}`);
  process.exitCode = 1;
}

async function visitAll(name, browser) {
  site = `http://${browser.hostname}:${port}`;
  const scene = {
    browser,
    visitor: visitorIn(browser),
    site,
    origin,
    host: `http://localhost:${otherPort}`,
    api: createClient(origin),
  };
  for (const [index, [title, visit]] of Object.entries(VISITS).entries()) {
    const what = `${name} ${browser.version}, ${title}`;
    await visit(scene).then(
      () => console.log(`ok      ${what}`),
      (error) => fail(what, error),
    );
    await browser.enterFrame(null);
    writeFileSync(join(PICTURES, `${name}-${index + 1}.png`), await browser.screenshot(), "base64");
  }
}

mkdirSync(PICTURES, { recursive: true });
for (const name of names) {
  const folder = mkdtempSync(join(tmpdir(), `hangman-${name}-`));
  const closers = [() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })];
  await BROWSERS[name]({ folder, proxyPort: otherPort, onClose: (close) => closers.unshift(close) })
    .then((browser) => visitAll(name, browser))
    .catch((error) => fail(name, error));
  for (const close of closers) await Promise.allSettled([close()]);
}
console.log(`The last screen of each visit is in ${PICTURES}`);
process.exit();
