import { SITE } from "../lib/api.ts";
import { copyButton } from "../lib/copy.ts";
import { div, h } from "../lib/dom.ts";
import { field, select } from "../lib/fields.ts";
import { THEME_OPTIONS } from "../lib/game-fields.ts";
import * as t from "../messages/index.ts";
import { elementSnippet, frameSnippet, type WidgetQuery, widgetUrl } from "./snippet.ts";

const USUAL_ACCENT = "#0e6a60";

export interface Embedder {
  element: HTMLElement;
  show(game: WidgetQuery): void;
}

/** The live preview, and the snippet that puts it on another site. `onTaken` is called when that is copied. */
export function createEmbedder(onTaken: () => void): Embedder {
  const frame = h("iframe", { title: t.builder.preview });
  const theme = select(THEME_OPTIONS);
  const accent = h("input", { type: "color", value: USUAL_ACCENT });
  const kind = select(Object.entries(t.builder.snippetKinds));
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
      { class: "sheet stack embedder", "aria-label": t.builder.embed, onchange: draw },
      h("h2", {}, t.builder.tryIt),
      frame,
      div(
        "fields",
        field(t.fields.theme, theme),
        field(t.builder.accent, accent),
        field(t.builder.snippetKind, kind),
      ),
      field(t.builder.snippet, snippet),
      div("row", copyButton(t.builder.copySnippet, take)),
    ),
    show(next) {
      game = next;
      draw();
    },
  };
}
