import "../../lib/head.ts";
import { locale } from "#messages/language";
import type { KnownGame } from "../../features/statistics/known-games.ts";
import { choicesIn, settingsFrom } from "../../lib/default-settings.ts";
import { isOnDevice } from "../../lib/device.ts";
import { parseFields, storedText } from "../../lib/storage.ts";
import { sendEarly } from "./head-start.ts";
import { gameBeforeReload, planFor, rulesFor } from "./plan.ts";

// Asked for here and not by the Worker, which knows no settings, and would make a game for every link preview.
try {
  const games = (parseFields(storedText("games")).games ?? []) as KnownGame[];
  const settings = settingsFrom(choicesIn(parseFields(storedText("settings"))));
  const { id, puzzle } = planFor(games, settings.words, location.pathname, gameBeforeReload());
  if (!id) sendEarly("/games", rulesFor(games, settings, puzzle));
  else if (!isOnDevice(id)) sendEarly(`/games/${id}`);
  if (puzzle) sendEarly(`/challenges/${puzzle}`);
} catch {
  // A store is damaged. The page reads it by its schema, and asks for itself.
}

// The first number that a browser formats loads its locale, which is better done while the answers are on their way.
setTimeout(() => new Intl.PluralRules(locale).select(0) + (0).toLocaleString(locale));
