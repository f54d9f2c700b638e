import { expect, test } from "vitest";
import { ApiError } from "../../protocol/send.ts";
import { newDraft, withSettings } from "../../site/pages/builder/draft/draft.ts";
import { Editor } from "../../site/pages/builder/draft/editor.ts";
import { Reader } from "../../site/pages/builder/reading/reader.ts";

/** A reader whose server reads one word from each line, and refuses Czech unless it is told the language. */
function openReader() {
  const uploader = {
    async send(_path, bytes, { lang }) {
      const text = await bytes.text();
      if (text.includes("č") && lang !== "cs")
        throw new ApiError({ code: "no_words", values: { lang: "en" } });
      const entries = text.split("\n").map((word) => ({ word }));
      return { entries, count: entries.length, doubts: [] };
    },
  };
  const editor = new Editor("reader-test", newDraft({}));
  editor.close();
  return {
    editor,
    reader: new Reader(editor, uploader),
    words: () => editor.draft.rows.map(({ word }) => word),
  };
}

test("what is typed during a reading stays in the box, and a save reads it", async () => {
  const { editor, reader, words } = openReader();
  reader.type("fox\nowl");
  const first = reader.finish();
  await Promise.resolve();
  reader.type("fox\nowlbear");
  await first;
  expect([words(), editor.draft.text]).toEqual([["fox", "owl"], "bear"]);
  expect(await reader.finish()).toBe(true);
  expect([words(), editor.draft.text]).toEqual([["fox", "owl", "bear"], ""]);
});

test("refused words stay in the box and stop a save, until another language reads them", async () => {
  const { editor, reader, words } = openReader();
  reader.type("čaj");
  expect(await reader.finish()).toBe(false);
  expect([words(), editor.draft.text, reader.fault]).toEqual([[], "čaj", expect.stringMatching(/\w/)]);

  editor.set(withSettings(editor.draft, { lang: "cs" }));
  reader.readAgain();
  await expect.poll(words).toEqual(["čaj"]);
  expect([editor.draft.text, reader.fault]).toEqual(["", ""]);
});
