import { SITE } from "../lib/api.ts";
import { copyButton } from "../lib/copy.ts";
import { h } from "../lib/dom.ts";
import { field, select } from "../lib/fields.ts";
import { THEME_OPTIONS } from "../lib/game-fields.ts";
import { elementSnippet, frameSnippet, type WidgetQuery, widgetUrl } from "./snippet.ts";

const USUAL_ACCENT = "#0e6a60";

export interface Embedder {
  element: HTMLElement;
  show(game: WidgetQuery): void;
}

/** The live preview, and the snippet that puts it on another site. `onTaken` is called when that is copied. */
export function createEmbedder(onTaken: () => void): Embedder {
  const frame = h("iframe", { title: "Preview of your game" });
  const theme = select(THEME_OPTIONS);
  const accent = h("input", { type: "color", value: USUAL_ACCENT });
  const kind = select([
    ["frame", "Plain iframe"],
    ["element", "Self-sizing"],
  ]);
  const snippet = h("textarea", { class: "snippet", rows: 6, readonly: true, oncopy: onTaken });
  let game: WidgetQuery = {};
  let shown = "";

  function draw(): void {
    const query = {
      ...game,
      theme: theme.value === "auto" ? undefined : theme.value,
      accent: accent.value === USUAL_ACCENT ? undefined : accent.value.slice(1),
    };
    snippet.value = (kind.value === "frame" ? frameSnippet : elementSnippet)(SITE, query);
    const url = widgetUrl(SITE, query);
    // Setting `src` again would add a step to the page's history for every change.
    if (!frame.contentWindow) frame.src = url;
    else if (url !== shown) frame.contentWindow.location.replace(url);
    shown = url;
  }

  function take(): string {
    onTaken();
    return snippet.value;
  }

  return {
    element: h(
      "section",
      { class: "sheet stack embedder", "aria-label": "Preview and embed", onchange: draw },
      h("h2", {}, "Try it, and embed it"),
      frame,
      h(
        "div",
        { class: "fields" },
        field("Theme", theme),
        field("Accent", accent),
        field("Kind of snippet", kind),
      ),
      field("Snippet for your site", snippet),
      h("div", { class: "row" }, copyButton("Copy the snippet", take)),
    ),
    show(next) {
      game = next;
      draw();
    },
  };
}
