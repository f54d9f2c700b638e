export { writeEnglishModules as default } from "../../scripts/build/languages.ts";
