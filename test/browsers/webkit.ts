/** WebKitGTK, through its WebDriver server. It has no headless mode, so it gets a display of its own. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { listen } from "../../package/cli/serve/network.ts";
import { findProgram, until } from "./support.ts";

export async function openWebKit({ folder, onClose }) {
  const [driver, xvfb] = [findProgram("WebKitWebDriver"), findProgram("Xvfb")];
  const screen = spawn(xvfb, ["-displayfd", "1", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onClose(() => screen.kill());
  const display = Number(await once(screen.stdout, "data"));

  const probe = await listen("127.0.0.1", 0);
  const { port } = probe.address();
  await once(probe.close(), "close");
  const env = { ...process.env, DISPLAY: `:${display}`, GDK_BACKEND: "x11", HOME: folder };
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore", env });
  onClose(() => child.kill());

  let base = `http://127.0.0.1:${port}`;
  async function send(method, path, body) {
    const { value } = await (await fetch(base + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await until("WebKit's driver to start", () => send("GET", "/status"));
  const { sessionId, capabilities } = await send("POST", "/session", { capabilities: {} });
  base += `/session/${sessionId}`;
  onClose(() => send("DELETE", ""));
  return {
    version: capabilities.browserVersion,
    hostname: "127.0.0.1",
    go: (url) => send("POST", "/url", { url }),
    run: (script, ...args) => send("POST", "/execute/sync", { script, args }),
    enterFrame: (id) => send("POST", "/frame", { id }),
    roleOf: (id) => send("GET", `/element/${id}/computedrole`),
    click: (id) => send("POST", `/element/${id}/click`, {}),
    act: (actions) => send("POST", "/actions", { actions }),
    screenshot: () => send("GET", "/screenshot"),
  };
}
