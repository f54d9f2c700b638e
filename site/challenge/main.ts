import "../page/main.ts";
