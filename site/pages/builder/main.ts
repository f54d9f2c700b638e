import * as classText from "#messages/class";
import { findOwned, keysReady, ownerPath } from "../../lib/owned.ts";
import { redraw } from "../../lib/redraw.ts";
import { main, mount } from "../../ui/app.ts";
import { header } from "../../ui/header.ts";
import type { View } from "../../ui/view.ts";
import { type CardsState, ClassPage } from "./class/class-page.ts";
import { classView } from "./class/class-view.ts";
import { classPath, copyIdIn } from "./class/paths.ts";
import { MakePage } from "./make/make-page.ts";
import { makeView } from "./make/make-view.ts";
import type { OwnerKey, Saved } from "./owned/items.ts";
import { OwnerPage } from "./owner/owner-page.ts";
import { ownerView } from "./owner/owner-view.ts";
import { hideKeysWhilePrinting } from "./printing.ts";

/** Absent until the owner's keys are ready. */
let page: MakePage | OwnerPage | ClassPage | undefined;

function openNew(saved: Saved): void {
  history.pushState(null, "", ownerPath(saved));
  if (page instanceof OwnerPage) page.close();
  page = new OwnerPage(saved, openNew, true);
  redraw();
}

function openNewClass(key: OwnerKey): void {
  history.pushState(null, "", classPath(key));
  page = new ClassPage(key, { name: "overview", note: classText.ready });
  redraw();
}

function pageInAddress(): typeof page {
  const { classKey, only }: Partial<CardsState> = history.state ?? {};
  if (classKey) return new ClassPage(classKey, { name: "cards", only });
  const [, kind, id] = location.pathname.match(/^\/(c|class)\/([^/]+)\/owner/) ?? [];
  if (!id) return new MakePage(openNew, openNewClass, copyIdIn(location.search));
  const key = { id, token: location.hash.slice(1) || (findOwned(id)?.token ?? "") };
  return kind === "class" ? new ClassPage(key) : new OwnerPage(key, openNew);
}

function content(): View {
  if (page instanceof ClassPage) return classView(page);
  return page instanceof OwnerPage ? ownerView(page) : page && makeView(page);
}

mount(() => [header(), main(content())]);

void keysReady().then(() => {
  page = pageInAddress();
  redraw();
});

// What was on the page before may since have been made, edited or deleted.
addEventListener("popstate", () => {
  // The cards must not stay under the address that Back has brought, which has a key.
  page = undefined;
  redraw();
  location.reload();
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("beforeprint", hideKeysWhilePrinting);
