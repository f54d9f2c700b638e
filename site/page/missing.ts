import "../styles/page.css";
import { notice } from "../game/notice.ts";
import { h } from "../lib/dom.ts";
import * as t from "../messages/index.ts";
import { header, showPage, siteLinks } from "./header.ts";
import { linkButton, openingPicture } from "./picture-choice.ts";

const onward = linkButton("/", t.common.playAGame);
const content = notice(openingPicture(), t.missing.title, h("p", {}, t.missing.text), onward);
showPage(h("main", {}, content), header(siteLinks()));
