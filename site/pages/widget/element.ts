/** The optional `<cheating-hangman>` element, served as /embed.js. It must stay under 2 KB. */

import * as t from "#messages/common";
import type { PlayerCommand } from "../../../protocol/widget-player.ts";
import { navigationType } from "../../lib/navigation.ts";

/** Only its origin counts. */
const SITE = (document.currentScript as HTMLScriptElement).src;
const PARAMETERS = "mode list words lang length lives reveal challenge theme accent picture locale".split(
  " ",
);

class CheatingHangman extends HTMLElement {
  static observedAttributes = PARAMETERS;
  #frame = document.createElement("iframe");
  /** Commands given before the frame is ready. */
  #waiting: object[] | undefined = [];
  /** Set where the page has taken charge of who is playing. */
  #player: PlayerCommand | undefined;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    // A constructed sheet passes a host page's Content-Security-Policy, where a style element would not.
    sheet.replaceSync(
      ":host(:not([hidden])){display:block;max-width:30em;border-radius:12px;overflow:hidden}" +
        "iframe{display:block;width:100%;height:540px;border:0}",
    );
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#frame);
  }

  connectedCallback(): void {
    addEventListener("message", this);
    this.#waiting ??= [];
    this.attributeChangedCallback();
  }

  disconnectedCallback(): void {
    removeEventListener("message", this);
  }

  attributeChangedCallback(): void {
    const url = new URL("/embed", SITE);
    for (const name of PARAMETERS) {
      const value = this.getAttribute(name);
      if (value) url.searchParams.set(name === "lang" ? "_htmlLang" : name, value);
    }
    this.#frame.title = this.title || t.plainName;
    if (this.isConnected && this.#frame.src !== url.href) {
      this.#waiting ??= [];
      this.#frame.src = url.href;
    }
  }

  handleEvent({ source, data }: MessageEvent): void {
    if (source !== this.#frame.contentWindow || data?.version !== 1) return;
    const { type, id, height } = data;
    if (height) this.#frame.style.height = `${height}px`;
    if (type === "player") {
      if (this.#player) this.#player.id = id;
      // With nobody playing, the last player is kept, but only to be offered.
      else this.#kept(id ? { id } : { ...this.#kept(), ask: true });
    }
    // A bubbling `resize` would be taken for the window's own.
    this.dispatchEvent(new CustomEvent(type, { detail: data, bubbles: !height }));
    // After the event, whose listener may name the player.
    if (type === "ready") {
      const commands = this.#waiting ?? [];
      this.#waiting = undefined;
      this.#sendPlayer();
      for (const command of commands) this.#send(command);
    }
  }

  setPlayer(player: PlayerCommand): void {
    this.#player = { ...player };
    if (!this.#waiting) this.#sendPlayer();
  }

  newGame(): void {
    this.#send({ type: "new-game" });
  }

  /** One character is a letter, and anything longer a whole word. */
  guess(text: string): void {
    this.#send({ type: "guess", [[...text.normalize()].length > 1 ? "word" : "letter"]: text });
  }

  #sendPlayer(): void {
    // Whoever comes by a link may be the next pupil at a shared tablet.
    this.#send({
      type: "player",
      ...(this.#player ?? { ask: navigationType() === "navigate", ...this.#kept() }),
    });
  }

  /** Reads or writes the last player. They are kept for this tab alone, and not at all where storage is blocked. */
  #kept(player?: PlayerCommand): PlayerCommand | undefined {
    const key = `hangman:1:${this.getAttribute("challenge")}:${this.id}`;
    try {
      if (player) sessionStorage[key] = JSON.stringify(player);
      return JSON.parse(sessionStorage[key]);
    } catch {
      return undefined;
    }
  }

  #send(command: object): void {
    if (this.#waiting) this.#waiting.push(command);
    // In a sandboxed page, the frame has no origin either.
    else this.#frame.contentWindow?.postMessage({ version: 1, ...command }, origin === "null" ? "*" : SITE);
  }
}

if (!customElements.get("cheating-hangman")) customElements.define("cheating-hangman", CheatingHangman);
