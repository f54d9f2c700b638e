import type { ChallengeRequest } from "../../worker/api/schemas/requests.ts";
import { api, explain, SITE } from "../lib/api.ts";
import { h, setChildren } from "../lib/dom.ts";
import type { Belongings } from "./belongings.ts";
import { linkCard } from "./link-card.ts";

interface Plan {
  settings: ChallengeRequest;
  /** What its owner will know it by. */
  name: string;
  query?: string;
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

  async function make(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    try {
      const planned = await plan();
      if (typeof planned === "string") return complain(planned);
      const { id, deleteToken } = await api.createChallenge(planned.settings);
      belongings.add({ kind: "challenge", id, name: planned.name, token: deleteToken });
      setChildren(result, linkCard(`${SITE}/c/${id}${planned.query ?? ""}`));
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
