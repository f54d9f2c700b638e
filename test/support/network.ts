import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, request as send } from "node:http";
import { buffer } from "node:stream/consumers";
import { quotaSpent } from "../../protocol/day-limits.ts";
import { asProblem } from "../../protocol/problems.ts";

/** What ends the names of a language's scripts, before and after a pretended deploy. */
const STAMP = /\.(\w{10})\.js/g;
const NEW_STAMP = /\.(\w{10})new\.js/;

/** A deploy in which every script has another name. */
function renamed(headers, body) {
  if (!/html|javascript/.test(headers["content-type"])) return body;
  const text = `${body}`.replace(STAMP, ".$1new.js");
  const policy = headers["content-security-policy"];
  if (policy && text) {
    const hash = createHash("sha256").update(text.match(/<script>(.*?)<\/script>/s)[1]);
    headers["content-security-policy"] = policy.replace(/sha256-[^']+/, `sha256-${hash.digest("base64")}`);
  }
  delete headers["content-length"];
  return text;
}

/** Each install asks for the same few dozen files, one after another, so the server is asked for each only once. */
const staticFiles = new Map();

async function forward(request, address) {
  if (staticFiles.has(address)) return staticFiles.get(address);
  const headers = { ...request.headers, "accept-encoding": "identity" };
  // A connection of its own, since the runtime may close an idle one just as it is used again.
  const onward = send(address, { method: request.method, headers, agent: false });
  const [answer] = await once(request.pipe(onward), "response");
  const whole = { answer, body: await buffer(answer) };
  if (request.url.startsWith("/static/") && answer.statusCode === 200) staticFiles.set(address, whole);
  return whole;
}

/**
 * A network between the browser and a server, which a service worker cannot get round. Its `state` is `up`, `down`,
 * `tunnel` (nothing is ever answered), `deaf` (a POST is carried out, and its answer is lost), `quota` (the API
 * refuses) or `no-worker` (only /static is served). The browser's own cache is kept out of it.
 */
export async function startNetwork(target) {
  const network = { state: "up", isDeployed: false, requests: [], hanging: [] };
  const server = createServer(async (request, response) => {
    const [{ state, isDeployed }, { method, url }] = [network, request];
    if (state === "down") return request.destroy();
    if (state === "tunnel") return network.hanging.push(request);
    network.requests.push(`${method} ${url}`);
    if (state === "no-worker" && !url.startsWith("/static/"))
      return response.writeHead(429).end("Error 1027");
    if (state === "quota" && url.startsWith("/api/")) {
      response.writeHead(503, { "Content-Type": "application/problem+json" });
      return response.end(JSON.stringify(asProblem(quotaSpent())));
    }
    if (isDeployed && url.match(STAMP)) return response.writeHead(404).end();

    const address = target + url.replace(NEW_STAMP, ".$1.js");
    const { answer, body } = await forward(request, address).catch(() => ({}));
    if ((state === "deaf" && method === "POST") || !answer) return request.socket.destroy();
    const { etag: _, ...kept } = { ...answer.headers, "cache-control": "no-store" };
    const sent = isDeployed ? renamed(kept, body) : body;
    response.writeHead(answer.statusCode, kept).end(sent);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(network, {
    url: `http://127.0.0.1:${server.address().port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  });
}
