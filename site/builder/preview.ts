/** What the builder shows of a list that the server has read, or could not. */

import type { Reasons } from "../../engine/causes.ts";
import type { Skipped } from "../../engine/result.ts";
import type { NewList } from "../../protocol/schemas/list-schemas.ts";
import type { Problem } from "../../protocol/schemas/service-schemas.ts";
import { ApiError } from "../../protocol/send.ts";
import { button, type Child, div, h, p, span } from "../lib/dom.ts";
import { explain, lookUp, reasonFor, shorten } from "../lib/refusals.ts";
import { writing } from "../lib/text.ts";
import * as t from "../messages/index.ts";
import { sizeAdvice } from "./advice.ts";
import { languageName } from "./languages.ts";

const OPEN_UP_TO = 5;
/** Typed, so that a cause with no message fails the type check. */
const CAUSES: Reasons = { ...t.wordCauses, ...t.lineCauses, ...t.fileCauses };

function skippedLines(skipped: Skipped[] = [], count = skipped.length): Child {
  if (!count) return undefined;
  const faint = (text: string): HTMLElement => span("aside", text);
  const lines = skipped.map((each) =>
    h("li", {}, ...t.builder.skippedLine(each.line, h("bdi", {}, each.text), faint, reasonFor(each, CAUSES))),
  );
  const summary =
    count > skipped.length ? t.builder.skippedSome(count, skipped.length) : t.builder.skipped(count);
  const list = h("ul", { tabindex: 0, "aria-label": t.builder.skippedLines }, ...lines);
  return h("details", { class: "skipped", open: count <= OPEN_UP_TO }, h("summary", {}, summary), list);
}

export function listPreview(list: NewList): Child[] {
  const advice = sizeAdvice(list);
  const more = list.count - list.sample.length;
  return [
    h("p", {}, h("b", {}, t.builder.readCount(list.count))),
    h(
      "ul",
      { class: "chips", "aria-label": t.builder.wordsRead },
      ...list.sample.map((word) => h("li", writing(list), word)),
      more > 0 && h("li", { class: "aside" }, t.builder.andMore(more)),
    ),
    skippedLines(list.skipped, list.skippedCount),
    advice && p("warning", advice),
  ];
}

function whyNoWords({ skipped = [], values }: Problem): string {
  const { empty, nothingPlayable, chooseLanguage, oneOnEachLine } = t.fileRefusals;
  const foreign = skipped.find(({ code }) => code === "foreign_letter");
  const example = foreign ?? skipped.at(-1);
  const fault = example
    ? nothingPlayable(example.line, shorten(example.text), reasonFor(example, CAUSES))
    : empty;
  return `${fault} ${foreign ? chooseLanguage(languageName(`${values?.lang}`)) : oneOnEachLine}`;
}

function whyUnread(error: ApiError): string {
  const { code, cause, values } = error.problem;
  if (code === "no_words") return whyNoWords(error.problem);
  if (!cause && code !== "unsupported_file") return explain(error, t.setupRefusals);
  const known = lookUp(t.fileCauses, cause?.code, cause?.values) ?? lookUp(t.fileKinds, values?.kind);
  return known ?? t.fileRefusals.unreadable;
}

export function refusal(error: unknown, pick: (column: string) => void): Child[] {
  if (!(error instanceof ApiError)) return [p("fault", explain(error))];
  const { columns, skipped } = error.problem;
  if (!columns) return [p("fault", whyUnread(error)), skippedLines(skipped)];
  const options = columns.map(({ column, name, sample }) => {
    const label = [
      h("b", {}, name || t.builder.column(column)),
      " ",
      h("small", { dir: "auto" }, sample.join(", ")),
    ];
    return button(h("span", {}, ...label), () => pick(`${column}`));
  });
  const all = button(t.builder.allColumns, () => pick("all"));
  return [h("p", {}, h("b", {}, t.builder.whichColumn)), div("columns", ...options, all)];
}
