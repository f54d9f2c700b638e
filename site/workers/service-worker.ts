/** Opens the site when the network does not. A page always comes from the Worker if it can, and no answer of its is kept. */

import { clientsClaim } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { isFromSite } from "../../protocol/installing.ts";

interface KeptPage {
  html: string;
  headers: Record<string, string>;
  /** Each is named by its hash. */
  files: string[];
}

declare const self: ServiceWorkerGlobalScope;
/** The build fills it in, so each deploy has another service worker. */
declare const KEPT: Record<"game" | "waiting", KeptPage>;

/** Not the address of a server's game, which may have to pass for ordinary Hangman. */
const GAME_PATHS = /^\/(g\/device_\w+)?$/;
const GAME_PATIENCE_MS = 3000;
const PAGE_PATIENCE_MS = 8000;

const words = new URL(location.href).searchParams.getAll("words");
const files = [...KEPT.waiting.files, ...(words.length ? [...KEPT.game.files, ...words] : [])];
const precache = new PrecacheController();
precache.addToCacheList(files.map((url) => ({ url, revision: null })));

/** It doubles each time that it runs out, so that a page gets through the slowest network in the end. */
let pagePatienceMs = PAGE_PATIENCE_MS;

/** A slow request is ended, since the browser's cache would make the next one to its address wait behind it. */
async function fromNetwork(request: Request, patienceMs: number): Promise<Response | "failed" | "slow"> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  const response = await fetch(request, { signal: patience.signal }).catch(() => undefined);
  clearTimeout(timer);
  if (patience.signal.aborted) return "slow";
  return response && isFromSite(response) ? response : "failed";
}

async function openPage(request: Request, { pathname }: URL): Promise<Response> {
  const isGame = words.length > 0 && GAME_PATHS.test(pathname);
  const answer = await fromNetwork(request, isGame ? GAME_PATIENCE_MS : pagePatienceMs);
  if (answer instanceof Response) {
    pagePatienceMs = PAGE_PATIENCE_MS;
    return answer;
  }
  if (answer === "slow" && !isGame) pagePatienceMs *= 2;
  const { html, headers } = isGame ? KEPT.game : KEPT.waiting;
  return new Response(html, { headers });
}

/** Earlier deploys' files stay for as long as any page is open, since it may still load its later parts. */
async function dropOldFiles(event: ExtendableEvent): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.length === 0 && !self.registration.installing) await precache.activate(event);
}

self.addEventListener("install", (event) => {
  void precache.install(event);
  void self.skipWaiting();
  // Where the browser has this, a guess never waits for the service worker to wake.
  (event as { addRoutes?(route: object): unknown }).addRoutes?.({
    condition: { urlPattern: "/api/*" },
    source: "network",
  });
});
clientsClaim();

// Not a frame, which is the widget.
registerRoute(
  ({ request, url }) => request.destination === "document" && !/^\/(api|static)\//.test(url.pathname),
  ({ event, request, url }) => {
    event.waitUntil(dropOldFiles(event));
    return openPage(request, url);
  },
);
registerRoute(({ url }) => url.pathname.startsWith("/static/app/"), precache.strategy);
