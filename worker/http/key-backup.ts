/**
 * Keeps a copy of an owner's keys in their browser's cookies. The server stores nothing.
 *
 * The keys are in two cookies that are sent to this route alone. A third, the marker, is sent with every request and
 * holds no key: it is `version.digest.seal`, where the seal is a hash of the other two.
 */

import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getCookie, setCookie } from "hono/cookie";
import { decodeBase64Url, encodeBase64Url } from "hono/utils/encode";
import * as z from "zod";
import {
  type BackupAnswer,
  type BackupRequest,
  KEYS_META,
  KEYS_PATH,
  MOST_KEYS,
} from "../../protocol/key-backup.ts";
import { digest } from "../platform/tokens.ts";

type Key = BackupRequest["items"][number];

const VERSION = 1;
/** The longest life that browsers allow. */
const COOKIE_SECONDS = 400 * 86_400;
/** A cookie may have 4 KB. Two leave a little of the 8 KB that some browsers and proxies allow them all together. */
const PARTS = [0, 1];
const PART_LENGTH = 3800;
const MOST_LENGTH = PARTS.length * PART_LENGTH;
/** The stored order. Each field of all the keys is one array, which compresses best. */
const FIELDS = ["kind", "id", "token", "date", "list", "picture", "name"] as const;

const field = z.string().max(1000);
const detail = field.optional();
const requestSchema: z.ZodType<BackupRequest> = z.object({
  items: z
    .array(
      z.object({
        kind: field,
        id: field,
        token: field,
        name: detail,
        date: detail,
        list: detail,
        picture: detail,
      }),
    )
    .max(MOST_KEYS),
  removed: z.array(field).max(MOST_KEYS),
  digest: z.string().regex(/^\w{1,20}$/),
});

const through = (stream: TransformStream, data: string | Uint8Array): Response =>
  new Response(new Blob([data]).stream().pipeThrough(stream));

async function pack(keys: Key[]): Promise<string> {
  const columns = JSON.stringify(FIELDS.map((name) => keys.map((key) => key[name] ?? "")));
  const bytes = await through(new CompressionStream("deflate-raw"), columns).arrayBuffer();
  return encodeBase64Url(bytes).replaceAll("=", "");
}

async function unpack(text: string): Promise<Key[]> {
  const columns = await through(new DecompressionStream("deflate-raw"), decodeBase64Url(text)).json<
    string[][]
  >();
  const keyAt = (row: number): unknown =>
    Object.fromEntries(FIELDS.map((name, column) => [name, columns[column][row] || undefined]));
  return columns[0].map((_, row) => keyAt(row) as Key);
}

/** Where the keys do not fit, the oldest lose their names, which the builder fetches again. Then the oldest go. */
async function packToFit(keys: Key[], named = keys.length): Promise<string> {
  const text = await pack(keys.map((key, nth) => (nth < named ? key : { ...key, name: undefined })));
  if (text.length <= MOST_LENGTH) return text;
  if (named) return packToFit(keys, named > 20 ? named >> 1 : 0);
  return packToFit(keys.slice(0, Math.floor((keys.length * MOST_LENGTH) / text.length)), 0);
}

const sealOf = async (text: string): Promise<string> => (await digest(text)).slice(0, 32);

function cookiesFor(c: Context): { marker: string; parts: string[]; secure: boolean } {
  const { protocol, port } = new URL(c.req.url);
  const secure = protocol === "https:";
  // A host's ports share its cookies, and each may run its own site.
  const name = `keys${port}`;
  // No neighbouring subdomain can set a `__Host-` cookie, so none can seal keys of its own.
  return { marker: secure ? `__Host-${name}` : name, parts: PARTS.map((part) => `${name}-${part}`), secure };
}

function markerOf(c: Context): { version: number; keysDigest?: string; seal?: string } {
  const [version, keysDigest, seal] =
    getCookie(c, cookiesFor(c).marker)
      ?.match(/^[\w.]+$/)?.[0]
      .split(".") ?? [];
  return { version: Number(version), keysDigest, seal };
}

/** Has no keys where the cookies are damaged, or were not set here. */
async function readBackup(c: Context): Promise<Key[]> {
  const text = cookiesFor(c)
    .parts.map((name) => getCookie(c, name) ?? "")
    .join("");
  const isSound = text.length <= MOST_LENGTH && markerOf(c).seal === (await sealOf(text));
  return isSound ? unpack(text).catch(() => []) : [];
}

/** With no digest, the marker goes too. */
async function writeBackup(c: Context, keys: Key[], keysDigest?: string): Promise<void> {
  const { marker, parts, secure } = cookiesFor(c);
  const set = (name: string, value: string, path: string): void =>
    setCookie(c, name, value, {
      path,
      secure,
      httpOnly: true,
      sameSite: "Lax",
      maxAge: value ? COOKIE_SECONDS : 0,
    });
  const text = keys.length ? await packToFit(keys) : "";
  for (const part of PARTS)
    set(parts[part], text.slice(part * PART_LENGTH, (part + 1) * PART_LENGTH), KEYS_PATH);
  set(marker, keysDigest ? `${VERSION}.${keysDigest}.${await sealOf(text)}` : "", "/");
}

/** Tells a page that there is a backup. Its script cannot see the marker, which Safari might erase if it could. */
export function backupTag(c: Context): string {
  const { keysDigest } = markerOf(c);
  return keysDigest ? `\n<meta name="${KEYS_META}" content="${keysDigest}">` : "";
}

/** Merges the keys that are sent with those in the cookies, so that no order of tabs or visits loses one. */
export const keyBackup = new Hono().post(KEYS_PATH, bodyLimit({ maxSize: 200_000 }), async (c) => {
  const body: unknown = await c.req.json().catch(() => undefined);
  // Another origin can send this type only after a preflight, which this route does not allow.
  if (c.req.header("Content-Type") !== "application/json")
    return c.text("Only this site's pages may back keys up.", 403);
  const request = requestSchema.safeParse(body).data;
  if (!request) return c.text("That is not a list of keys.", 400);
  if (markerOf(c).version > VERSION) return c.text("A later release made this backup.", 409);

  const { items, removed } = request;
  const known = new Set([...items.map(({ id }) => id), ...removed]);
  const restored = (await readBackup(c)).filter(({ id }) => !known.has(id)).slice(0, MOST_KEYS);
  // The digest is of what was sent. While the cookies hold more, no page may take itself to be in step with them.
  const keysDigest = restored.length ? "restored" : known.size ? request.digest : undefined;
  await writeBackup(c, [...items, ...restored], keysDigest);
  return c.json({ restored } satisfies BackupAnswer, 200, { "Cache-Control": "no-store" });
});
