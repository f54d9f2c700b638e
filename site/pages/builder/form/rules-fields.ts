import * as fieldsText from "#messages/fields";
import * as t from "#messages/rules";
import { MOST_KEYS } from "../../../../engine/words/alphabet.ts";
import * as format from "../../../lib/format.ts";
import { hostOf, MODE_IDS } from "../../../lib/modes.ts";
import { capitals } from "../../../lib/text.ts";
import { choice, fields, menu, type Option } from "../../../ui/fields.ts";
import { livesMenu, pictureOptions } from "../../../ui/game-fields.ts";
import { effect, html, type View, when } from "../../../ui/view.ts";
import * as css from "../builder.css";
import { lessonAdvice } from "../draft/advice.ts";
import { accentsOf, languageOf, mayHideAccents } from "../draft/checks.ts";
import { usesTable } from "../draft/draft.ts";
import { localeOptions, withValue } from "../parts.ts";
import type { Form } from "./form.ts";

const ROUNDS = [5, 10, 20].map((count): Option => [`${count}`, t.someWords({ count })]);
const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(
  (length): Option => [`${length}`, format.number(length)],
);
const HINTS: Option[] = [
  ["0", t.noHints],
  ["1", t.oneHint],
  ["null", t.anyHints],
];
const HOSTS = MODE_IDS.map((mode): Option => [mode, hostOf(mode).name]);

/** A challenge that was saved with no `maxHints` gives one hint on one word, and otherwise any number. */
export function hintsMenu(form: Form): View {
  const { maxHints = form.isOneWord ? 1 : null } = form.editor.draft.settings;
  const value = `${maxHints}`;
  return withValue(HINTS, [value, value], (options) =>
    menu(t.hints, options, value, (chosen) => form.change({ maxHints: JSON.parse(chosen) })),
  );
}

/** Shown whenever the words have accents, or may have. */
export function accentsChoice(form: Form): View {
  const { draft } = form.editor;
  const { accented, keys } = accentsOf(draft);
  const checked = draft.settings.accents === "count";
  const letters = accented.map((letter) => capitals(letter, languageOf(draft)));
  const isUnsure = mayHideAccents(draft);
  const line = isUnsure ? t.anyAccentsLine : t.accentsLine({ letters });
  return when(isUnsure || letters.length, () =>
    choice({
      name: t.accents,
      line: keys ? line : t.tooManyKeys({ limit: MOST_KEYS }),
      checked,
      disabled: !keys && !checked,
      onChange: (counts) => form.change({ accents: counts ? "count" : undefined }),
    }),
  );
}

/** How a lesson is played: what most teachers choose, and the rest folded away. */
export function rulesFields(form: Form): View {
  const { draft } = form.editor;
  const { settings } = draft;
  const { lives = "auto" } = settings;

  /** The first option stands for a setting that is absent. */
  function setting(
    label: string,
    name: "mode" | "clues" | "picture" | "locale" | "rounds" | "length",
    options: Option[],
    change = (value: string): void => form.change({ [name]: value || undefined }),
  ): View {
    const value = settings[name] === undefined ? options[0][0] : `${settings[name]}`;
    return withValue(options, [value, value], (all) => menu(label, all, value, change));
  }
  const flag = (name: "conceal" | "say" | "standings" | "xray", label: string, line: string): View =>
    choice({
      name: label,
      line,
      checked: !!settings[name],
      onChange: (checked) => form.change({ [name]: checked }),
    });

  const all = usesTable(draft) ? t.everyWord : t.asManyAsLiked;
  const rounds = setting(t.rounds, "rounds", [["", all], ...ROUNDS, ["null", t.noEnd]], (value) =>
    form.change({ rounds: value ? JSON.parse(value) : undefined }),
  );
  const length = setting(t.length, "length", [["", t.anyLength], ...LENGTHS], (value) =>
    form.change({ length: Number(value) || undefined, minLength: undefined, maxLength: undefined }),
  );
  const livesField = livesMenu(lives, (lives) => form.change({ lives }));
  const picture = setting(fieldsText.picture, "picture", [["", t.theirPicture], ...pictureOptions()]);
  const leading = fields(
    picture,
    hintsMenu(form),
    // A length that is set stays in sight, since it would leave out words of the table too.
    when(!usesTable(draft) || settings.length, () => length),
  );
  const ifMayCheat = (view: View): View => when(!settings.say, () => view);
  // A lesson that cheats opens unfolded, so that its owner is not surprised.
  const unfold = effect<HTMLDetailsElement>(settings.mode !== "normal", (details) => (details.open = true));

  return html`
    ${leading}
    ${flag("say", t.say, t.sayLine)}
    ${accentsChoice(form)}
    <details ${unfold}>
      <summary>${t.more}</summary>
      <div class="stack">
        ${fields(ifMayCheat(setting(fieldsText.host, "mode", HOSTS)), setting(t.clues, "clues", Object.entries(t.clueRules)))}
        ${ifMayCheat(html`<p class=${css.advice}>${hostOf(`${settings.mode}`).line} ${lessonAdvice(draft)}</p>`)}
        ${fields(livesField, rounds)}
        ${fields(setting(t.locale, "locale", [["", t.theirLocale], ...localeOptions()]))}
        ${ifMayCheat([flag("xray", t.xray, t.xrayLine), flag("conceal", t.conceal, t.concealLine)])}
        ${when(!form.destination.isForClass, () => flag("standings", t.standings, t.standingsLine))}
      </div>
    </details>`;
}
