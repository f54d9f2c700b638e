import * as t from "#messages/common";
import * as refusals from "#messages/refusals";
import { openingPicture } from "../../lib/links.ts";
import { lookUp } from "../../lib/refusals.ts";
import { main, mount } from "../../ui/app.ts";
import { linkButton } from "../../ui/controls.ts";
import { header, siteLinks } from "../../ui/header.ts";
import { notice } from "../../ui/notice.ts";
import { html } from "../../ui/view.ts";

const deleted = document.querySelector<HTMLMetaElement>("meta[name=deleted]")?.content;
const text = lookUp(refusals.game, deleted) ?? refusals.game.mistyped;

mount(() => [
  header(siteLinks()),
  main(
    notice(
      openingPicture(),
      deleted ? t.missing.deleted : t.missing.title,
      html`<p>${text}</p>${linkButton("/", t.playAGame)}`,
    ),
  ),
]);
