import * as t from "#messages/statistics";
import { redraw } from "../../lib/redraw.ts";
import { type BrowserScores, statisticsStore } from "./statistics.ts";
import { LARGEST_FILE_BYTES, merge, readExport } from "./statistics-file.ts";

/** Adds an exported file to this browser's statistics, and holds what there is to say of it. */
export class Importer {
  status: string = t.local;
  /** Set where the file was taken for games already counted here. It counts them as other games instead. */
  addApart: (() => void) | undefined;

  async load(file: Blob): Promise<void> {
    const imported = file.size > LARGEST_FILE_BYTES ? t.tooLarge : readExport(await file.text());
    if (typeof imported === "string") this.#report(imported);
    else this.#add(imported, true);
  }

  #add(browsers: BrowserScores[], mayGuess: boolean): void {
    const before = statisticsStore.read();
    const merged = merge(before, browsers, mayGuess);
    if (typeof merged === "string") return void this.#report(merged);
    statisticsStore.update((own) => {
      // Merged again, because a change that cannot be saved is run later on what another tab has counted since.
      const latest = merge(own, browsers, mayGuess);
      if (typeof latest !== "string") Object.assign(own, latest.statistics);
    });
    if (merged.isGuess) this.#report(t.guessed, () => this.#add([...before.browsers, ...browsers], false));
    else
      this.#report(
        JSON.stringify(before) === JSON.stringify(statisticsStore.read()) ? t.nothingNew : t.imported,
      );
  }

  #report(status: string, addApart?: () => void): void {
    Object.assign(this, { status, addApart });
    redraw();
  }
}
