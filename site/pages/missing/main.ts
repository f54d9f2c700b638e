import "../../styles/page.css";
import * as t from "#messages/common";
import { notice } from "../../game/notice.ts";
import { h } from "../../lib/dom.ts";
import { header, showPage, siteLinks } from "../../page/header.ts";
import { linkButton, openingPicture } from "../../page/picture-choice.ts";

const onward = linkButton("/", t.playAGame);
const content = notice(openingPicture(), t.missing.title, h("p", {}, t.missing.text), onward);
showPage(h("main", {}, content), header(siteLinks()));
