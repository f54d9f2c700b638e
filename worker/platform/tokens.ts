import { fail } from "../../engine/result.ts";
import type { ApiFailure } from "../../protocol/problems.ts";

/** SHA-256 in hex. Only the digests of tokens are stored, and comparing digests leaks nothing through timing. */
export async function digest(text: string): Promise<string> {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Refuses a token unless it is the owner's, or the admin token where that is passed in. */
export async function refuseToken(
  env: Pick<Env, "ADMIN_TOKEN">,
  token: string,
  ownerDigest: string | undefined,
): Promise<ApiFailure | undefined> {
  const given = await digest(token);
  if (given === ownerDigest || (env.ADMIN_TOKEN && given === (await digest(env.ADMIN_TOKEN))))
    return undefined;
  return fail("wrong_token", "That is not the deleteToken that was given out at creation.");
}
