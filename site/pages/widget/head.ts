import "../../lib/prefetch.ts";
import { showTheme } from "../../lib/theme.ts";

showTheme(new URLSearchParams(location.search).get("theme"));
