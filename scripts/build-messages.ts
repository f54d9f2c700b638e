import { loadLanguages, writeEnglishModules } from "./build/languages.ts";

try {
  loadLanguages();
  writeEnglishModules();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
