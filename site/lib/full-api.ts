import { createClient } from "../../protocol/client.ts";
import { PATIENT, SITE } from "./api.ts";

/** The whole API, for the pages of owners and rooms. A game's first load has no room for it. */
export const api = createClient(SITE, PATIENT);
