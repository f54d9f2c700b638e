import type { Files } from "./output.ts";

/** Bundles the pages. Paths are relative to the site's root. */
export async function buildSite(): Promise<Files> {
  return new Map();
}
