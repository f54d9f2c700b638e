import assert from "node:assert/strict";
import * as t from "#messages/ending";
import * as joinText from "#messages/join";
import * as playText from "#messages/play";
import { startNetwork } from "../support/network.ts";
import { until } from "./support.ts";

const WIDGET = "words=fox&lives=5&reveal=0";

/** Somebody else's page, with the widget in a plain frame and in a sandboxed one. */
export const hostPage = (site) => `<!doctype html>
<title>A school's page</title>
<script>addEventListener("message", ({ data }) => data.type === "end" && (document.title = data.status + " " + data.answer));</script>
<iframe src="${site}/embed?${WIDGET}" width="320" height="540"></iframe>
<iframe src="${site}/embed?${WIDGET}" width="320" height="540" sandbox="allow-scripts"></iframe>`;

const playWidget =
  (frame) =>
  async ({ visitor, browser, host }) => {
    await visitor.open(host);
    await visitor.enterFrame(frame);
    await visitor.clicks("button", "Play");
    for (const letter of "zfox") await visitor.clicks("button", letter);
    await visitor.sees("button", t.playAgain);
    await visitor.foundNoFault();
    await browser.enterFrame(null);
    await until("the widget's last message", () => browser.run('return document.title === "won fox"'));
  };

export const VISITS = {
  async "a game, with a reload, its ending and its replay"({ visitor, browser, site, api }) {
    await visitor.open(site);
    await visitor.clicks("button", "e|t");
    const id = await until("a game", () => browser.run("return history.state?.game"));
    await until("the tapped guess", async () => (await api.game(id)).turns === 1);

    await visitor.open(site);
    await visitor.sees("toolbar", playText.letters);
    assert.equal(await browser.run("return history.state.game"), id, "A reload lost the game");
    for (let game = await api.game(id); game.status === "playing"; game = await api.game(id)) {
      await visitor.types((await api.hint(id)).letter);
      await until("the typed guess", async () => (await api.game(id)).turns > game.turns);
    }
    await visitor.sees("button", t.playAgain);
    await visitor.foundNoFault();

    await visitor.open(`${site}/g/${id}/replay`);
    await visitor.clicks("button", "Next.*");
    await visitor.foundNoFault();
  },
  async "a room, on the big screen and then as a member"({ visitor, browser, site, api }) {
    const challenge = await api.createChallenge({ answer: "fox", words: ["fox"] });
    const { code, ownerToken } = await api.createRoom({ challenge: challenge.id, seconds: null });
    await visitor.open(`${site}/r/${code}/owner#${ownerToken}`);
    await visitor.clicks("button", "Start");
    await until("the round", async () => (await api.room(code)).phase === "playing");
    await visitor.foundNoFault();

    await visitor.open(`${site}/r/${code}`);
    await visitor.sees("button", joinText.join);
    await browser.run('document.querySelector("input").value = "Otter"');
    await visitor.clicks("button", joinText.join);
    for (const letter of "fo") {
      await visitor.clicks("button", letter);
      const isShown = `return document.querySelector(".board")?.textContent.toLowerCase().includes("${letter}")`;
      await until("the vote's letter", () => browser.run(isShown));
    }
    await visitor.clicks("button", "x");
    await until("the round's end", async () => (await api.room(code)).phase === "between");
    await visitor.foundNoFault();
  },
  "a widget on another site": playWidget(0),
  "a sandboxed widget": playWidget(1),
  async "the installed site, with the network and without"({ visitor, browser, origin }) {
    // Its address is a secure context, which a service worker needs.
    const network = await startNetwork(origin);
    const isKept = () => browser.run('return !!document.querySelector("meta[name=kept]")');
    const giveUp = async () => {
      await visitor.clicks("button", "Give up");
      await visitor.clicks("button", "Yes, give up");
      await visitor.sees("button", t.playAgain);
    };
    await visitor.open(network.url);
    await until("the service worker", () => browser.run("return !!navigator.serviceWorker.controller"));
    await giveUp();
    await visitor.open(`${network.url}/make/`);
    assert.deepEqual([await browser.run("return location.pathname"), await isKept()], ["/make", false]);

    network.state = "down";
    await visitor.open(network.url);
    await visitor.clicks("button", "e|t");
    await giveUp();
    assert(await isKept(), "The game did not come from the device");
    await visitor.foundNoFault();
    await visitor.open(`${network.url}/make`);
    await visitor.sees("heading", "Waiting for the network");
    network.state = "up";
    await until("the page to open by itself", async () => !(await isKept()));
    network.stop();
  },
};
