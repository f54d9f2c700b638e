/** Firefox speaks WebDriver's commands itself, over Marionette, so it needs no driver. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { findProgram, until } from "./support.ts";

/** Not a secure context, as a teacher's laptop is not. */
const HOSTNAME = "hangman.test";

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    for (let colon = unread.indexOf(":"); colon > 0; colon = unread.indexOf(":")) {
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < end) break;
      yield JSON.parse(unread.subarray(colon + 1, end));
      unread = unread.subarray(end);
    }
  }
}

/** `proxyPort` is where Firefox's own requests to the internet go to be refused. */
export async function openFirefox({ folder, proxyPort, onClose }) {
  const program = findProgram("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox");
  const preferences = {
    "marionette.port": 0,
    "network.dns.localDomains": HOSTNAME,
    "network.proxy.type": 1,
    "network.proxy.no_proxies_on": HOSTNAME,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
  };
  const lines = Object.entries(preferences).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
  );
  writeFileSync(join(folder, "user.js"), lines.join(""));
  const child = spawn(program, ["--headless", "--marionette", "--no-remote", "--profile", folder], {
    stdio: "ignore",
  });
  const ended = once(child, "exit");
  onClose(() => child.kill() && ended);

  const port = await until("Firefox to start", () =>
    Number(readFileSync(join(folder, "MarionetteActivePort"))),
  );
  const socket = connect(port, "127.0.0.1");
  const messages = messagesOf(socket);
  await messages.next();

  async function send(command, parameters = {}) {
    const text = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value === undefined ? result : result.value;
  }

  const { capabilities } = await send("NewSession");
  return {
    version: capabilities.browserVersion,
    hostname: HOSTNAME,
    go: (url) => send("Navigate", { url }),
    run: (script, ...args) => send("ExecuteScript", { script, args }),
    enterFrame: (id) => send("SwitchToFrame", { id }),
    roleOf: (id) => send("GetComputedRole", { id }),
    click: (id) => send("ElementClick", { id }),
    act: (actions) => send("PerformActions", { actions }),
    screenshot: () => send("TakeScreenshot", { full: false }),
  };
}
