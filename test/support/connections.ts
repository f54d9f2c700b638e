import { Agent, setGlobalDispatcher } from "undici";

/** Miniflare would compress every answer, which costs more than most of them take to make. */
const uncompressed = (dispatch) => (request, handler) =>
  dispatch({ ...request, headers: { ...request.headers, "accept-encoding": "identity" } }, handler);

// The runtime closes a connection after five idle seconds, even one with a request that it has been too busy to read.
// So `fetch` uses none twice.
setGlobalDispatcher(new Agent({ pipelining: 0 }).compose(uncompressed));
