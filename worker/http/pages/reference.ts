import type { Context } from "hono";
import { html } from "hono/html";
import { fetchAsset } from "../../platform/assets.ts";

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "Cache-Control": "public, max-age=300",
  "X-Content-Type-Options": "nosniff",
};

/** The API's reference, as the build made it, with this site's address in its examples. */
export async function serveReference(context: Context<{ Bindings: Env }>): Promise<Response> {
  const page = await (await fetchAsset(context.env, "/shells/reference.html")).text();
  const origin = String(html`${new URL(context.req.url).origin}`);
  return context.html(page.split("{origin}").join(origin), 200, HEADERS);
}
