import "../../styles/builder.css";
import { h, setChildren } from "../../lib/dom.ts";
import { findOwned, keysReady, ownerPath } from "../../lib/owned.ts";
import { showPage } from "../../page/header.ts";
import { makePage } from "./make-page.ts";
import { showOwnerPage } from "./owner/owner-page.ts";
import type { Saved } from "./save-bar.ts";

const main = h("main", { class: "builder" });
showPage(main);

function openNew(saved: Saved): void {
  history.pushState(null, "", ownerPath(saved));
  setChildren(main);
  showOwnerPage(main, saved, openNew, true);
}

const id = location.pathname.match(/^\/c\/([^/]+)\/owner/)?.[1];
void keysReady().then(() => {
  if (id) showOwnerPage(main, { id, token: location.hash.slice(1) || (findOwned(id)?.token ?? "") }, openNew);
  else makePage(openNew).then((page) => setChildren(main, page));
});

// What was on the page before may since have been made, edited or deleted.
addEventListener("popstate", () => location.reload());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
