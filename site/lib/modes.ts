import type { HostMode, Mode } from "../../engine/rules/types.ts";

/** Each host's name, and a line that explains it. */
export const MODES: Record<Mode, { name: string; line: string }> = {
  normal: { name: "Normal", line: "Picks one word and keeps it." },
  helpful: { name: "Helpful", line: "Switches words to make your guess right." },
  hurtful: { name: "Hurtful", line: "Keeps as many words open as it can." },
  evil: { name: "Evil", line: "Says no whenever any word lets it." },
  ruthless: { name: "Ruthless", line: "Looks ahead for what will cost you most." },
  mystery: { name: "Mystery", line: "One of the five, in secret. Can you tell?" },
};

export const MODE_IDS = Object.keys(MODES) as Mode[];
export const HOST_MODE_IDS = MODE_IDS.filter((mode): mode is HostMode => mode !== "mystery");
