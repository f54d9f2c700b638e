import { fail } from "../../engine/result.ts";
import type { ApiFailure } from "../../protocol/problems.ts";

/** SHA-256 in hex. Only the digests of tokens are stored, and comparing digests leaks nothing through timing. */
export async function digest(text: string): Promise<string> {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function isAdmin({ ADMIN_TOKEN }: Pick<Env, "ADMIN_TOKEN">, token: string): Promise<boolean> {
  return !!ADMIN_TOKEN && (await digest(token)) === (await digest(ADMIN_TOKEN));
}

export async function refuseUnlessAdmin(env: Env, token: string): Promise<ApiFailure | undefined> {
  if (await isAdmin(env, token)) return undefined;
  return fail("wrong_token", "That is not this site's ADMIN_TOKEN, or the site has none.");
}

/** Refuses a token unless it is the owner's, or the admin token where that is passed in. */
export async function refuseToken(
  env: Pick<Env, "ADMIN_TOKEN">,
  token: string,
  ownerDigest: string | undefined,
): Promise<ApiFailure | undefined> {
  if ((await digest(token)) === ownerDigest || (await isAdmin(env, token))) return undefined;
  return fail("wrong_token", "That is not the deleteToken that was given out at creation.");
}
