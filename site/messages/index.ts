/** The only way into the catalogue, so that the build can put another language in its place. */
export * from "./en.ts";
