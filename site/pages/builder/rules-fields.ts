import * as fieldsText from "#messages/fields";
import * as t from "#messages/rules";
import type { Mode } from "../../../engine/rules/types.ts";
import type { ChallengeRequest } from "../../../protocol/schemas/challenge-schemas.ts";
import { div, h } from "../../lib/dom.ts";
import { choice, field, type Option } from "../../lib/fields.ts";
import * as format from "../../lib/format.ts";
import { LIVES_OPTIONS, livesFromText, livesToText, PICTURE_OPTIONS } from "../../lib/game-fields.ts";
import { markLanguages, siteLanguages } from "../../lib/language.ts";
import { hostOf, MODE_IDS } from "../../lib/modes.ts";
import { lessonAdvice } from "./advice.ts";
import { adviceLine, settingBox, settingMenu } from "./controls.ts";
import { usesTable } from "./draft.ts";
import type { Editor } from "./editor.ts";

const ROUNDS = [5, 10, 20];
const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** How a lesson is played: the host and the clues, what they allow, and the rarer choices. */
export function rulesFields(editor: Editor): HTMLElement[] {
  const named = (name: "mode" | "clues" | "picture" | "locale", options: Option[]): HTMLSelectElement =>
    settingMenu(
      editor,
      options,
      (settings) => settings[name] ?? options[0][0],
      (value) => ({ [name]: value || undefined }) as ChallengeRequest,
    );
  const flag = (name: "conceal" | "standings" | "xray"): HTMLInputElement =>
    settingBox(
      editor,
      (settings) => settings[name],
      (isChecked) => ({ [name]: isChecked }),
    );
  const lives = settingMenu(
    editor,
    LIVES_OPTIONS,
    ({ lives = "auto" }) => livesToText(lives),
    (value) => ({ lives: livesFromText(value) }),
  );
  const rounds = settingMenu(
    editor,
    [["", t.everyWord], ...ROUNDS.map((n): Option => [`${n}`, t.someWords({ count: n })]), ["null", t.noEnd]],
    ({ rounds = "" }) => `${rounds}`,
    (value) => ({ rounds: value ? JSON.parse(value) : undefined }),
  );
  const length = field(
    t.length,
    settingMenu(
      editor,
      [["", t.anyLength], ...LENGTHS.map((n): Option => [`${n}`, format.number(n)])],
      ({ length = "" }) => `${length}`,
      (value) => ({ length: Number(value) || undefined, minLength: undefined, maxLength: undefined }),
    ),
  );
  editor.watch((draft) => {
    // A length that is set stays in sight, since it would leave out words of the table too.
    length.hidden = usesTable(draft) && !draft.settings.length;
    rounds.options[0].text = usesTable(draft) ? t.everyWord : t.asManyAsLiked;
  });
  const hosts = MODE_IDS.map((mode: Mode): Option => [mode, hostOf(mode).name]);

  return [
    div(
      "fields",
      field(fieldsText.host, named("mode", hosts)),
      field(t.clues, named("clues", Object.entries(t.clueRules))),
      length,
    ),
    adviceLine(editor, (draft) => `${hostOf(`${draft.settings.mode}`).line} ${lessonAdvice(draft)}`),
    choice(flag("xray"), t.xray, t.xrayLine),
    h(
      "details",
      { class: "more" },
      h("summary", {}, t.more),
      div(
        "stack",
        div(
          "fields",
          field(fieldsText.lives, lives),
          field(t.rounds, rounds),
          field(fieldsText.picture, named("picture", [["", t.theirPicture], ...PICTURE_OPTIONS])),
        ),
        div(
          "fields",
          field(t.locale, markLanguages(named("locale", [["", t.theirLocale], ...siteLanguages()]))),
        ),
        choice(flag("conceal"), t.conceal, t.concealLine),
        choice(flag("standings"), t.standings, t.standingsLine),
      ),
    ),
  ];
}
