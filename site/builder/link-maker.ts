import type { ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import { api, SITE } from "../lib/api.ts";
import { button, div, h, setChildren } from "../lib/dom.ts";
import { explain } from "../lib/refusals.ts";
import * as t from "../messages/index.ts";
import type { PictureName } from "../pictures/names.ts";
import type { Owned } from "../storage/owned.ts";
import { linkCard } from "./link-card.ts";
import { challengePath, type OwnedItems } from "./owned-items.ts";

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
  owned: OwnedItems,
  plan: () => Promise<Plan | string>,
  onMade?: (id: string) => void,
): LinkMaker {
  const result = div("made");
  const trigger = button(t.builder.makeLink, make, "primary");
  const complain = (text: string): void =>
    setChildren(result, h("p", { class: "fault", role: "alert" }, text));
  let isBusy = false;
  let shown: string | undefined;
  owned.whenDeleted((id) => id === shown && setChildren(result));

  async function make(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    try {
      const planned = await plan();
      if (typeof planned === "string") return complain(planned);
      const { id, deleteToken } = await api.createChallenge(planned.settings);
      const { name, picture } = planned;
      const made: Owned = { kind: "challenge", id, name, token: deleteToken, picture };
      owned.add(made);
      shown = id;
      setChildren(result, linkCard(SITE + challengePath(made)));
      result.querySelector("h3")?.focus({ preventScroll: true });
      result.scrollIntoView({ block: "nearest" });
      onMade?.(id);
    } catch (error) {
      complain(explain(error, t.setupRefusals));
    } finally {
      isBusy = false;
    }
  }
  return { button: trigger, result };
}
