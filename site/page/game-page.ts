import * as t from "#messages/nav";
import * as pageText from "#messages/page";
import * as playText from "#messages/play";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import type { EndingOptions } from "../ending/ending.ts";
import { syncTabs } from "../features/play/tabs.ts";
import { type ControllerOptions, GameController } from "../game/controller.ts";
import { notice } from "../game/notice.ts";
import type { XrayPanel } from "../game/xray-panel.ts";
import { alertLine, button, type Child, h, linkButton, p, setChildren, span } from "../lib/dom.ts";
import { lazy } from "../lib/lazy.ts";
import { linkTo, openingPicture } from "../lib/links.ts";
import type { PictureName } from "../lib/pictures.ts";
import { explain } from "../lib/refusals.ts";
import { header, navItem, showPage, siteLinks } from "./header.ts";
import type { RulesHooks } from "./settings-dialog.ts";

export interface GamePageOptions extends Omit<ControllerOptions, "picture" | "nextMode"> {
  /** Whether the game must pass for ordinary Hangman while it lasts. */
  isConcealed(): boolean;
  /** Gives nothing where a challenge sets the rules. */
  rules?(): RulesHooks | undefined;
  /** Called when the player chooses another picture. */
  onPicture?(): void;
}

export interface GamePage {
  controller: GameController;
  /** Changes to another game, or says why it cannot be opened. `heading` then goes above it. */
  open(load: () => Promise<Game>, heading?: () => Child): Promise<void>;
  picture(): PictureName;
  /** Puts the game's place on the page, under a heading, for a page that opens its own games. */
  mount(heading: Child): void;
  /** Says why no game can be opened. */
  refuse(error: unknown): void;
  /** Fits the header and the x-ray to a screen that has no game. */
  showNoGame(isPlain: boolean): void;
}

export const dialogs = () => lazy(import("./dialogs.ts"));

/** Puts on the screen all that goes around a game: the header with its dialogs, and the x-ray. */
export function showGamePage(options: GamePageOptions): GamePage {
  let chosenPicture: PictureName | undefined;
  let xray: XrayPanel | undefined;
  let isPlain = !!document.querySelector('meta[name="plain"]');
  let linked = linkTo("/");
  let top = drawHeader();
  const picture = (): PictureName => chosenPicture ?? openingPicture();
  const controller = new GameController({
    ...options,
    picture,
    nextMode: () => xray?.nextMode(),
    onView,
    ending,
  });
  const tellOtherTabs = syncTabs(controller.session);
  const above = h("div");
  const loading = p("loading", pageText.loading);
  const main = h("main", {}, loading);

  function drawHeader(): HTMLElement {
    const settings = navItem("settings", t.settings, showSettings);
    const statistics = navItem("stats", t.statistics, async () => (await dialogs())?.openStatistics());
    const help = navItem("help", t.help, async () => (await dialogs())?.openHelp(!!options.rules?.()));
    const more = navItem("more", t.more, async () => (await dialogs())?.openMore());
    return header(isPlain ? [settings] : [...siteLinks(), statistics, settings, help, more], isPlain);
  }

  async function showSettings(): Promise<void> {
    (await dialogs())?.openSettings(picture(), {
      onPicture(name) {
        chosenPicture = name;
        controller.redrawPicture();
        options.onPicture?.();
      },
      rules: options.rules?.(),
    });
  }

  /** An x-ray game's last guess can be undone too. */
  function ending(game: Game): EndingOptions {
    const usual = options.ending(game);
    if (!game.xray) return usual;
    const undo = button(playText.undo, () => controller.session.undo(game), "quiet");
    return { ...usual, note: span("offer", undo, usual.note && " · ", usual.note) };
  }

  async function showXray(game: Game): Promise<void> {
    const isWanted = game.xray && game.status === "playing";
    if (xray && (xray.gameId !== game.id || !isWanted)) xray = void xray.element.remove();
    const part = isWanted && (await lazy(import("../game/xray-panel.ts")));
    if (!part || controller.session.game !== game) return;
    xray ??= part.createXray(game, controller);
    xray.show(game);
  }

  function onView(game: Game): void {
    options.onView?.(game);
    tellOtherTabs(game);
    void showXray(game);
    updateHeader(game.status === "playing" && options.isConcealed());
  }

  /** Its links carry the picture, which a challenge may have asked for since. */
  function updateHeader(plain: boolean): void {
    if (plain === isPlain && linked === linkTo("/")) return;
    [isPlain, linked] = [plain, linkTo("/")];
    const next = drawHeader();
    top.replaceWith(next);
    top = next;
  }

  function mount(heading?: Child): void {
    setChildren(above, heading);
    loading.replaceWith(above, controller.element);
  }

  function refuse(error: unknown): void {
    const onward = linkButton("/", pageText.newGame);
    controller.present(notice(picture(), pageText.cannotOpen, alertLine(explain(error)), onward));
    mount();
  }

  showPage(main, top);
  return {
    controller,
    picture,
    mount,
    refuse,
    // Mounted only afterwards, so that a heading shifts nothing that is already on the screen.
    open: (load, heading) => controller.session.open(load).then(() => mount(heading?.()), refuse),
    showNoGame(plain) {
      xray = void xray?.element.remove();
      updateHeader(plain);
    },
  };
}
