import { Agent, setGlobalDispatcher } from "undici";

// The runtime closes a connection after five idle seconds, even one with a request that it has been too busy to read.
// So `fetch` uses none twice.
setGlobalDispatcher(new Agent({ pipelining: 0 }));
