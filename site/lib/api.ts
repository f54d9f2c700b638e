import { createClient } from "../../protocol/client.ts";
import type { ProblemCode } from "../../protocol/problems.ts";
import { ApiError } from "../../protocol/send.ts";
import * as t from "../messages/index.ts";
import { h } from "./dom.ts";

/** In a sandboxed frame the document's own origin is "null", but its address still names the site. */
export const SITE = new URL(location.href).origin;

const banner = h("p", { class: "connection", role: "alert" });

function onRetry(error: Error): void {
  const text = error instanceof ApiError ? t.common.busy : t.common.offline;
  if (!banner.isConnected) document.querySelector("main")?.append(banner);
  if (banner.textContent !== text) banner.textContent = text;
}

/** The API. A call that is safe to repeat is tried until it is answered, and the page says so meanwhile. */
export const api = createClient(SITE, { retries: Infinity, onRetry, onRecover: () => banner.remove() });

export const isProblem = (error: unknown, ...codes: ProblemCode[]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.code);
