import { type Identity, tabIdentity } from "./identities.ts";

const ANSWER_MS = 600;

const channel = new BroadcastChannel("rooms");

/** Tells any tab that asks that this one is playing as its member. */
export function answerOtherTabs(): void {
  channel.addEventListener("message", ({ data }) => {
    if (data.asked && data.asked === tabIdentity("member")?.token) channel.postMessage({ taken: data.asked });
  });
}

/** Whether another tab is playing as this member. A tab that is asleep does not answer, and is replaced. */
export function isTaken({ token }: Identity): Promise<boolean> {
  channel.postMessage({ asked: token });
  return new Promise((resolve) => {
    channel.addEventListener("message", ({ data }) => data.taken === token && resolve(true));
    setTimeout(resolve, ANSWER_MS, false);
  });
}
