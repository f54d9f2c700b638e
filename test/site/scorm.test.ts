import { strFromU8, unzipSync } from "fflate";
import { Scorm12API } from "scorm-again/scorm12";
import { expect, test } from "vitest";
import { scormPackage } from "../../site/pages/builder/owner/scorm-package.ts";
import { Attempt } from "../../site/pages/scorm/attempt.ts";

/** The players' ids, "ana" and "again", begin with it. */
const LESSON = "a";

/** Opens an attempt on what the platform holds, records some reports, and closes the window. */
function visit(held, ...reports) {
  const platform = new Scorm12API({ logLevel: 5, autoCompleteLessonStatus: true });
  platform.loadFromJSON({ cmi: held });
  platform.LMSInitialize("");
  const attempt = new Attempt(platform, LESSON);
  const player = { ...attempt.player };
  for (const report of reports) expect(attempt.record({ id: "ana", done: false, ...report })).toBe(true);
  attempt.finish();
  const { core, suspend_data } = platform.renderCMIToJSONObject().cmi;
  return { player, mark: [core.lesson_status, core.score.raw], kept: suspend_data, exit: core.exit };
}

const [begun, halfway, done] = [
  { played: 0, score: 0 },
  { played: 1, score: 25 },
  { played: 2, score: 75, done: true },
];
const finished = (more) => ({
  core: { lesson_status: "completed", score: { raw: "90" }, ...more },
  suspend_data: "1:ana",
});
const unfinished = (suspend_data) => ({
  core: { lesson_status: "incomplete", score: { raw: "50" } },
  suspend_data,
});
const again = (...reports) => reports.map((report) => ({ ...report, id: "again" }));
const passMark = (mastery_score) => ({ student_data: { mastery_score } });

test.each([
  ["only opened", {}, [{ id: "", ...begun }], ["incomplete", ""]],
  ["no word finished", {}, [begun], ["incomplete", ""]],
  ["closed halfway", {}, [begun, halfway], ["incomplete", "25"]],
  ["finished", {}, [begun, halfway, done], ["completed", "75"]],
  [
    "finished unreported, and opened again",
    { core: { lesson_status: "incomplete" } },
    [done],
    ["completed", "75"],
  ],
  ["closed halfway, with a pass mark", passMark("50"), [halfway], ["incomplete", ""]],
  ["on the pass mark", passMark("75"), [halfway, done], ["passed", "75"]],
  ["under the pass mark", passMark("80"), [halfway, done], ["failed", "75"]],
  ["opened again after an edit", finished(), [done], ["completed", "75"]],
  ["opened after its played words were removed", unfinished("1:ana"), [begun], ["incomplete", "0"]],
  ["begun afresh after its row was erased", unfinished("1:ana"), again(begun, halfway), ["incomplete", "50"]],
  ["played better after its row was erased", unfinished("1:ana"), again(begun, done), ["completed", "75"]],
  ["played worse after its row was erased", finished(), again(begun, done), ["completed", "90"]],
  [
    "passed, erased and then failed",
    { ...finished({ lesson_status: "passed" }), ...passMark("80") },
    again(begun, done),
    ["passed", "90"],
  ],
  ["put in another lesson's place", { ...finished(), suspend_data: "1:bo:90" }, [done], ["completed", "75"]],
  ["opened again with new words", finished(), [halfway], ["completed", "90"]],
  ["played to the end again", finished(), [halfway, done], ["completed", "75"]],
  ["reviewed", finished({ lesson_mode: "review" }), [halfway, done], ["completed", "90"]],
  ["browsed", { core: { lesson_mode: "browse" } }, [halfway, done], ["browsed", ""]],
  ["taken for no credit", { core: { credit: "no-credit" } }, [halfway, done], ["browsed", ""]],
])("the mark of a lesson that is %s", (_name, held, reports, mark) => {
  expect(visit(held, ...reports)).toMatchObject({ mark, exit: "suspend" });
});

test("a player is resumed from what was kept, which nobody's report clears", () => {
  const { kept } = visit({}, begun, { id: "", ...begun });
  expect(kept).toBe("1:ana");
  expect(visit({ suspend_data: kept }).player.id).toBe("ana");
  expect(visit({ suspend_data: `${kept} ` }).player.id).toBe("ana");
  expect(visit({ suspend_data: "another course's" }).player.id).toBeUndefined();
});

test("a score that was earned before an erasure lasts into later visits", () => {
  const { kept } = visit(finished(), ...again(begun));
  expect(visit({ ...finished(), suspend_data: kept }, ...again(done))).toMatchObject({
    player: { id: "again" },
    mark: ["completed", "90"],
  });
});

/** Like Moodle, it sends only what has changed since its last commit, whether or not that one arrived. */
function platformThatSendsChanges() {
  const [values, sent] = [{}, {}];
  return {
    stored: {},
    isOnline: true,
    LMSGetValue: (name) => values[name] ?? "",
    LMSSetValue: (name, value) => Reflect.set(values, name, value),
    LMSCommit() {
      const changes = Object.fromEntries(
        Object.entries(values).filter(([name, value]) => sent[name] !== value),
      );
      Object.assign(sent, changes);
      if (this.isOnline) Object.assign(this.stored, changes);
      return this.isOnline;
    },
  };
}

test.each([0, 75, 100])(
  "a place and a score of %i that failed to save are stored by a later try",
  (score) => {
    const platform = platformThatSendsChanges();
    const attempt = new Attempt(platform, LESSON);
    for (const isOnline of [false, false, true]) {
      platform.isOnline = isOnline;
      expect(attempt.record({ id: "ana", ...done, score })).toBe(isOnline);
    }
    expect(platform.stored).toMatchObject({
      "cmi.suspend_data": "1:ana",
      "cmi.core.score.raw": `${score}`,
      "cmi.core.lesson_status": "completed",
    });
  },
);

test.each([
  ["García López, Ana María", "Ana María García López"],
  ["Ng,Bo", "Bo Ng"],
  ["Sam Lee", "Sam Lee"],
  ["King, Jr., Al", "King, Jr., Al"],
  [", ", ""],
  ["", ""],
])("the learner %j plays as %j", (student_name, name) => {
  expect(visit({ core: { student_name } }).player.name).toBe(name);
});

test("a title holds nothing that XML forbids", () => {
  const zip = scormPackage({ id: "a", title: "a\u0001b\uffffc\ud800]]>", url: "", lang: "en", script: "" });
  expect(strFromU8(unzipSync(zip)["imsmanifest.xml"])).toContain("<title>a b c ]]&gt;</title>");
});
