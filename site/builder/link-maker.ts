import type { ChallengeRequest } from "../../protocol/requests.ts";
import { api, explain, SITE } from "../lib/api.ts";
import { h, setChildren } from "../lib/dom.ts";
import type { PictureName } from "../pictures/names.ts";
import type { Owned } from "../storage/owned.ts";
import { type Belongings, challengePath } from "./belongings.ts";
import { linkCard } from "./link-card.ts";

interface Plan {
  settings: ChallengeRequest;
  /** What its owner will know it by. */
  name: string;
  picture?: PictureName;
}

export interface LinkMaker {
  button: HTMLButtonElement;
  result: HTMLElement;
}

/** A button that stores a challenge, and the place where its link appears. `plan` gives a sentence if it cannot. */
export function createLinkMaker(
  belongings: Belongings,
  plan: () => Promise<Plan | string>,
  onMade?: (id: string) => void,
): LinkMaker {
  const result = h("div", { class: "made" });
  const button = h("button", { type: "button", class: "button primary", onclick: make }, "Make the link");
  const complain = (text: string): void =>
    setChildren(result, h("p", { class: "fault", role: "alert" }, text));
  let isBusy = false;
  let shown: string | undefined;
  belongings.whenDeleted((id) => id === shown && setChildren(result));

  async function make(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    try {
      const planned = await plan();
      if (typeof planned === "string") return complain(planned);
      const { id, deleteToken } = await api.createChallenge(planned.settings);
      const { name, picture } = planned;
      const made: Owned = { kind: "challenge", id, name, token: deleteToken, picture };
      belongings.add(made);
      shown = id;
      setChildren(result, linkCard(SITE + challengePath(made)));
      result.querySelector("h3")?.focus({ preventScroll: true });
      result.scrollIntoView({ block: "nearest" });
      onMade?.(id);
    } catch (error) {
      complain(explain(error));
    } finally {
      isBusy = false;
    }
  }
  return { button, result };
}
