/** The bindings of wrangler.toml. */
export interface Env {
  ASSETS: Fetcher;
  WORDS: KVNamespace;
}
