import * as t from "#messages/projector";
import * as roomText from "#messages/room";
import { setText } from "../../features/room/parts.ts";
import type { RoomSession } from "../../features/room/session.ts";
import { div, h } from "../../lib/dom.ts";
import { choice, field, type Option, select, setOptions } from "../../lib/fields.ts";
import type { Panel } from "./panel.ts";

const STYLES = ["vote", "race"] as const;
const USUAL_SECONDS = { vote: [10, 20, 30, 60], race: [60, 120, 180, 300, 600] };

function timeOptions(usual: number[], present: number | null): Option[] {
  const label = (seconds: number): string =>
    seconds % 60 ? t.seconds({ count: seconds }) : t.minutes({ count: seconds / 60 });
  const all = [...new Set([...usual, present ?? usual[0]])].sort((a, b) => a - b);
  return [...all.map((seconds): Option => [`${seconds}`, label(seconds)]), ["", t.noLimit]];
}

/** The style and the time, which can change whenever no word is in play. */
export function createRules(session: RoomSession): Panel {
  const radios = STYLES.map((style) =>
    h("input", { type: "radio", name: "style", onchange: () => session.send({ type: "set", style }) }),
  );
  const time = select([]);
  time.onchange = () => session.send({ type: "set", seconds: Number(time.value) || null });
  const timeField = field("", time);
  const choices = STYLES.map((style, at) =>
    choice(radios[at], roomText.styles[style].name, roomText.styles[style].line),
  );
  let shown = "";

  return {
    element: div(
      "rules",
      h("div", { class: "modes", role: "radiogroup", "aria-label": t.style }, ...choices),
      timeField,
    ),
    show({ style, seconds }) {
      // Someone joining must not shut a menu, or undo a choice on its way. A break loses that choice.
      const now = `${style} ${seconds} ${session.status}`;
      if (shown === now) return;
      shown = now;
      radios[STYLES.indexOf(style)].checked = true;
      setText(timeField.children[0], style === "vote" ? t.voteTime : t.raceTime);
      setOptions(time, timeOptions(USUAL_SECONDS[style], seconds), `${seconds ?? ""}`);
    },
  };
}
