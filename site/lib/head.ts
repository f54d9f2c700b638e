/** Written into a page's head, where it runs before anything else has arrived. */

import "./prefetch.ts";
import { showTheme } from "./theme.ts";

function chosenTheme(): unknown {
  try {
    // By the end of its name, because a concealed challenge's HTML must not say "cheating".
    const key = Object.keys(localStorage).find((name) => name.endsWith("-hangman:settings"));
    return key && JSON.parse(localStorage[key]).theme;
  } catch {
    return undefined;
  }
}

showTheme(chosenTheme());
