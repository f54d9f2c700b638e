import * as t from "#messages/embedding";
import * as fieldsText from "#messages/fields";
import type { Challenge } from "../../../../protocol/schemas/challenge-schemas.ts";
import { SITE } from "../../../lib/api.ts";
import { copyButton } from "../../../lib/copy.ts";
import { div, h, p, sheet } from "../../../lib/dom.ts";
import { field, select } from "../../../lib/fields.ts";
import { THEME_OPTIONS } from "../../../lib/game-fields.ts";
import { markLanguages, siteLanguages } from "../../../lib/language.ts";
import { challengeTitle } from "../../../lib/names.ts";
import { elementSnippet, frameSnippet, widgetUrl } from "./snippet.ts";

const USUAL_ACCENT = "#0e6a60";

/** The challenge as a widget, and the snippet that puts it on another site. */
export function embedSection(challenge: Challenge, picture?: string): HTMLElement {
  const [{ id }, title] = [challenge, challengeTitle(challenge)];
  const holder = div("frame");
  const theme = select(THEME_OPTIONS);
  const locale = select([["", challenge.locale ? t.asTheLink : t.visitorsOwn], ...siteLanguages()]);
  const accent = h("input", { type: "color", value: USUAL_ACCENT });
  const kind = select(Object.entries(t.kinds));
  const snippet = h("textarea", { class: "snippet", rows: 6, readonly: true });
  let shown = "";

  function draw(): void {
    const query = {
      challenge: id,
      picture,
      locale: locale.value,
      theme: theme.value === "auto" ? undefined : theme.value,
      accent: accent.value === USUAL_ACCENT ? undefined : accent.value.slice(1),
    };
    snippet.value = kind.value === "frame" ? frameSnippet(SITE, query, title) : elementSnippet(SITE, query);
    const src = `${widgetUrl(SITE, query)}#preview`;
    // A new frame, since a new `src` would add a step to the page's history.
    if (src !== shown) holder.replaceChildren(h("iframe", { title: t.preview, src }));
    shown = src;
  }
  draw();

  const settings = h(
    "div",
    { class: "stack", onchange: draw },
    p("", t.line),
    div(
      "fields",
      field(fieldsText.theme, theme),
      field(t.language, markLanguages(locale)),
      field(t.accent, accent),
      field(t.kind, kind),
    ),
    div("fields", field(t.snippet, snippet)),
    div(
      "row",
      copyButton(t.copy, () => snippet.value),
    ),
  );
  return sheet(t.title, div("embedder", holder, settings));
}
