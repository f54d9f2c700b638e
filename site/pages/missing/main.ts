import * as t from "#messages/common";
import { openingPicture } from "../../lib/links.ts";
import { main, mount } from "../../ui/app.ts";
import { linkButton } from "../../ui/controls.ts";
import { header, siteLinks } from "../../ui/header.ts";
import { notice } from "../../ui/notice.ts";
import { html } from "../../ui/view.ts";

mount(() => [
  header(siteLinks()),
  main(
    notice(openingPicture(), t.missing.title, html`<p>${t.missing.text}</p>${linkButton("/", t.playAGame)}`),
  ),
]);
