import { type Seat, tabSeat } from "./seats.ts";

const ANSWER_MS = 600;

const channel = new BroadcastChannel("rooms");

/** Tells any tab that asks that this one is playing in its seat. */
export function answerOtherTabs(): void {
  channel.addEventListener("message", ({ data }) => {
    if (data.asked && data.asked === tabSeat("member")?.token) channel.postMessage({ taken: data.asked });
  });
}

/** Whether another tab is playing in this seat. One that is asleep does not answer, and loses it. */
export function isTaken({ token }: Seat): Promise<boolean> {
  channel.postMessage({ asked: token });
  return new Promise((resolve) => {
    channel.addEventListener("message", ({ data }) => data.taken === token && resolve(true));
    setTimeout(resolve, ANSWER_MS, false);
  });
}
