import "../styles/page.css";
import { notice } from "../game/notice.ts";
import { h } from "../lib/dom.ts";
import { applyTheme } from "../lib/theme.ts";
import { settingsStore } from "../storage/settings.ts";
import { masthead, siteLinks } from "./masthead.ts";
import { openingPicture, withAskedPicture } from "./picture-choice.ts";

applyTheme(settingsStore.read().theme);
document.body.append(
  masthead(siteLinks()),
  h(
    "main",
    {},
    notice(
      openingPicture(),
      "There is no such page",
      h("p", {}, "The link may be mistyped, or its owner may have deleted it."),
      h("a", { class: "button primary", href: withAskedPicture("/") }, "Play a game"),
    ),
  ),
);
