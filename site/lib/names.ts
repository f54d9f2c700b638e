/** The server names some things in English. These are their names in the page's language. */

import type { Challenge } from "../../protocol/schemas/challenge-schemas.ts";
import * as t from "../messages/index.ts";
import { lookUp } from "./refusals.ts";

/** Many languages write a month or a language in lower case, but not at the head of a line. */
export const asHeading = (name: string): string => name[0].toLocaleUpperCase(t.lang) + name.slice(1);

export const listName = ({ id, name }: { id: string; name: string }): string =>
  lookUp(t.settings.lists, id) ?? name;

export const challengeTitle = ({ title, untitled, date }: Challenge): string =>
  date ? t.page.daily(date) : untitled ? t.plainName : title;
