import "../../lib/prefetch.ts";
import { oneOf } from "../../lib/store.ts";
import { showTheme, THEMES } from "../../lib/theme.ts";

showTheme(oneOf(THEMES, new URLSearchParams(location.search).get("theme"), "auto"));
