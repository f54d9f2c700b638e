import { findChrome } from "../../scripts/chrome.ts";

/** Finds or gets a browser once. Without one, only the browser tests fail. */
export default function setup(project) {
  try {
    project.provide("chrome", { path: findChrome() });
  } catch (error) {
    project.provide("chrome", { advice: error.message });
  }
}
