import * as t from "#messages/embedding";
import * as fieldsText from "#messages/fields";
import { tag } from "#messages/language";
import type { Challenge } from "../../../../protocol/schemas/challenge-schemas.ts";
import { SITE } from "../../../lib/api.ts";
import { download } from "../../../lib/download.ts";
import { siteLanguages } from "../../../lib/language-choice.ts";
import { lazy } from "../../../lib/lazy.ts";
import { challengeTitle } from "../../../lib/names.ts";
import { redraw } from "../../../lib/redraw.ts";
import { baseLanguage } from "../../../lib/text.ts";
import { copyButton } from "../../../ui/copy-button.ts";
import { field, fields, menu, type Option, valueIn } from "../../../ui/fields.ts";
import { themeOptions } from "../../../ui/game-fields.ts";
import { requestButton } from "../../../ui/request-button.ts";
import { html, keyed, local, type View, when } from "../../../ui/view.ts";
import * as builderCss from "../builder.css";
import { localeOptions, row } from "../parts.ts";
import * as css from "./owner.css";
import { elementSnippet, frameSnippet, type WidgetQuery, widgetUrl } from "./snippet.ts";

const USUAL = { theme: "auto", locale: "", accent: "#0e6a60", kind: "element" };

/** The package's own messages are in the language that the lesson is set to, or else in this page's. */
async function downloadPackage(challenge: Challenge, query: WidgetQuery): Promise<void> {
  const wanted = baseLanguage(query.locale || challenge.locale || "").toLowerCase();
  const lang = siteLanguages().find(([each]) => each === wanted)?.[0] ?? tag;
  const [part, response] = await Promise.all([
    lazy(import("./scorm-package.ts")),
    fetch(`/static/scorm/${lang}.js`),
  ]);
  if (!part || !response.ok) throw new Error("A part of the package did not load.");
  const [title, url, script] = [challengeTitle(challenge), widgetUrl(SITE, query), await response.text()];
  const zip = part.scormPackage({ id: challenge.id, title, url, lang, script });
  download(`${title} SCORM.zip`, zip, "application/zip");
}

/** A new frame for each address, since changing it would add a step to the page's history. */
function preview(query: WidgetQuery, token: string): View {
  const src = `${widgetUrl(SITE, query)}#preview=${token}`;
  return keyed(src, html`<iframe title=${t.preview} src=${src}></iframe>`);
}

/** Only its pupils can play a class's lesson, and neither a snippet nor a package knows who they are. */
const previewAlone = ({ id }: Challenge, token: string, picture?: string): View =>
  html`<div class="${builderCss.columns} ${css.embedder}">${preview({ challenge: id, picture }, token)}<p>${t.pupilsOnly}</p></div>`;

function embedder(chosen: typeof USUAL, challenge: Challenge, token: string, picture?: string): View {
  const { theme, locale, accent, kind } = chosen;
  const query = {
    challenge: challenge.id,
    picture,
    locale,
    theme: theme === USUAL.theme ? undefined : theme,
    accent: accent === USUAL.accent ? undefined : accent.slice(1),
  };
  const snippet = (kind === "frame" ? frameSnippet : elementSnippet)(SITE, query, challengeTitle(challenge));
  const choose = (change: Partial<typeof USUAL>): void => {
    Object.assign(chosen, change);
    redraw();
  };
  const locales: Option[] = [["", challenge.locale ? t.asTheLink : t.visitorsOwn], ...localeOptions()];
  const colour = (id: string): View => html`
    <input id=${id} type="color" value=${USUAL.accent} @change=${(event: Event) => choose({ accent: valueIn(event) })}>`;
  const text = (id: string): View =>
    html`<textarea id=${id} class=${css.snippet} rows="6" readonly .value=${snippet}></textarea>`;
  const settings = fields(
    menu(fieldsText.theme, themeOptions(), theme, (theme) => choose({ theme })),
    menu(t.language, locales, locale, (locale) => choose({ locale })),
    field(t.accent, colour),
    menu(t.kind, Object.entries(t.kinds), kind, (kind) => choose({ kind })),
  );
  return html`
    <div class="${builderCss.columns} ${css.embedder}">
      ${preview(query, token)}
      <div class="stack">
        <p>${t.line}</p>
        ${settings}
        ${fields(field(t.snippet, text))}
        ${row(copyButton(t.copy, () => snippet))}
        <h3>${t.platform}</h3>
        <p>${t.platformLine} ${when(challenge.rounds === null, () => t.neverCompleted)}</p>
        ${row(requestButton(t.download, () => downloadPackage(challenge, query)))}
      </div>
    </div>`;
}

/** The challenge as a widget, and the snippet that puts it on another site. The preview loads when it is unfolded. */
export const embedSection = (challenge: Challenge, token: string, picture?: string): View =>
  local(
    () => ({ chosen: { ...USUAL }, wasOpened: false }),
    (state) => {
      function onToggle(): void {
        state.wasOpened = true;
        redraw();
      }
      return html`
        <details class="sheet ${css.folded}" @toggle=${onToggle}>
          <summary><h2>${challenge.pupilsOnly ? t.preview : t.title}</h2></summary>
          ${when(state.wasOpened, () => (challenge.pupilsOnly ? previewAlone(challenge, token, picture) : embedder(state.chosen, challenge, token, picture)))}
        </details>`;
    },
  );
