import "./prefetch.ts";
import { showTheme, THEMES } from "../../lib/theme.ts";
import { oneOf } from "../../storage/store.ts";

showTheme(oneOf(THEMES, new URLSearchParams(location.search).get("theme"), "auto"));
