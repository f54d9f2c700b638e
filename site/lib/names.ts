/** The server names some things in English. These are their names in the page's language. */

import type { Challenge } from "../../protocol/schemas/challenge-schemas.ts";
import * as t from "../messages/index.ts";
import { lookUp } from "./refusals.ts";

export const listName = ({ id, name }: { id: string; name: string }): string =>
  lookUp(t.settings.lists, id) ?? name;

export const challengeTitle = ({ title, untitled, date }: Challenge): string =>
  date ? t.widget.daily(date) : untitled ? t.plainName : title;
