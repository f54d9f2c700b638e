import { findOwned, keysReady, ownerPath } from "../../lib/owned.ts";
import { redraw } from "../../lib/redraw.ts";
import { main, mount } from "../../ui/app.ts";
import { header } from "../../ui/header.ts";
import { MakePage } from "./make/make-page.ts";
import { makeView } from "./make/make-view.ts";
import type { Saved } from "./owned/items.ts";
import { OwnerPage } from "./owner/owner-page.ts";
import { ownerView } from "./owner/owner-view.ts";

/** Absent until the owner's keys are ready. */
let page: MakePage | OwnerPage | undefined;

function openNew(saved: Saved): void {
  history.pushState(null, "", ownerPath(saved));
  if (page instanceof OwnerPage) page.close();
  page = new OwnerPage(saved, openNew, true);
  redraw();
}

mount(() => [header(), main(page instanceof OwnerPage ? ownerView(page) : page && makeView(page))]);

void keysReady().then(() => {
  const id = location.pathname.match(/^\/c\/([^/]+)\/owner/)?.[1];
  page = id
    ? new OwnerPage({ id, token: location.hash.slice(1) || (findOwned(id)?.token ?? "") }, openNew)
    : new MakePage(openNew);
  redraw();
});

// What was on the page before may since have been made, edited or deleted.
addEventListener("popstate", () => location.reload());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
