import assert from "node:assert/strict";
import { until } from "./support.ts";

const NAMED = `
  const name = new RegExp(arguments[0], "i");
  return [...document.querySelectorAll("a, button, h1, h2, h3, summary, [role]")].filter(
    (element) =>
      element.getClientRects().length > 0 &&
      !element.matches(":disabled, [aria-disabled=true], [inert] *") &&
      name.test((element.getAttribute("aria-label") ?? element.textContent).trim()),
  );`;

const NOTE_FAULTS = `
  const { dataset } = document.documentElement;
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    window.addEventListener(type, (event) => {
      dataset.fault ??= type + ": " + (event.message ?? event.reason ?? event.violatedDirective);
    });
  }`;

/** What a person does in a browser, by roles and names. */
export function visitorIn(browser) {
  async function lookFor(role, name) {
    for (const element of await browser.run(NAMED, `^(?:${name})$`)) {
      const [id] = Object.values(element);
      if ((await browser.roleOf(id)) === role) return id;
    }
  }

  return {
    async open(url) {
      await browser.go(url);
      await browser.run(NOTE_FAULTS);
    },
    async enterFrame(index) {
      await browser.enterFrame(index);
      await browser.run(NOTE_FAULTS);
    },
    /** `name` is a regular expression's source, for the whole name. */
    sees: (role, name) => until(`the ${role} "${name}"`, () => lookFor(role, name)),
    clicks: (role, name) =>
      until(`the ${role} "${name}" to take a click`, async () => {
        const id = await lookFor(role, name);
        if (id) await browser.click(id);
        return id;
      }),
    types: (value) =>
      browser.act([
        { type: "key", id: "keyboard", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) },
      ]),
    async foundNoFault() {
      const [fault, overflow] = await browser.run(`
        const { dataset, scrollWidth, clientWidth } = document.documentElement;
        return [dataset.fault ?? "", scrollWidth - clientWidth];`);
      assert(!fault, fault);
      assert(overflow <= 0, `The page is ${overflow} px too wide`);
    },
  };
}
