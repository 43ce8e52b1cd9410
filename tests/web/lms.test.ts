// The SCORM package, and what the page tells an LMS. scorm-again plays the LMS, and checks every value.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Scorm12API } from "scorm-again/scorm12";
import { Course, isFurther } from "../../web/model/lms/course.ts";
import { scormPackage } from "../../web/model/lms/package.ts";
import { strFromU8, unzipSync } from "../../web/node_modules/fflate/esm/browser.js";
import { connectToLms } from "../../web/platform/lms.ts";
import { assemblePage } from "../../web/platform/page/assemble.ts";

const pageWith = (data) =>
  assemblePage({ policy: "", icon: "", parts: [{ name: "a", kind: "style", content: "" }] }, data);
const classPage = pageWith({ address: "https://example.org/", handout: "2.abcz" });

test("the package is the marked class page and a manifest, with the title as text", () => {
  const files = unzipSync(scormPackage(classPage, ` <b>Tom & "Zoë"\0\n\uD800$& `));
  assert.deepEqual(Object.keys(files), ["imsmanifest.xml", "index.html"]);
  assert.equal(
    strFromU8(files["index.html"]),
    pageWith({ isForLms: true, address: "https://example.org/", handout: "2.abcz" }),
  );
  assert.deepEqual(
    strFromU8(files["imsmanifest.xml"]).match(/<title>.*<\/title>/g),
    Array(2).fill("<title>&#60;b&#62;Tom &#38; &#34;Zoë&#34; $&#38;</title>"),
  );
  assert.throws(() => scormPackage(pageWith({}), "Week 4"), /Only a class page/);
});

test("the package has the same bytes at any time and in any time zone", () => {
  const script = `import { scormPackage } from ${JSON.stringify(import.meta.resolve("../../web/model/lms/package.ts"))};
    process.stdout.write(scormPackage(${JSON.stringify(classPage)}, "Week 4"));`;
  const env = { ...process.env, TZ: "Pacific/Kiritimati" };
  const elsewhere = execFileSync(process.execPath, ["--input-type=module", "--eval", script], { env });
  assert.deepEqual(new Uint8Array(elsewhere), scormPackage(classPage, "Week 4"));
});

function windowWith(properties) {
  const made = Object.defineProperties({}, Object.getOwnPropertyDescriptors(properties));
  made.parent ??= made;
  return made;
}

function apiWith(core = {}, suspend_data = "") {
  const api = new Scorm12API({ logLevel: 5 });
  api.loadFromJSON({ suspend_data, core: { student_id: "s:1", student_name: "Lee, Ana", ...core } });
  return api;
}

test("the API is looked for up the parents and then from the opener, past windows of another origin", () => {
  const foreign = (properties) =>
    Object.defineProperty(windowWith(properties), "API", { get: () => assert.fail("A SecurityError") });
  const holder = (student_id, more) => windowWith({ API: apiWith({ student_id }), ...more });
  const idFrom = (parent) => connectToLms(windowWith({ parent }))?.get("cmi.core.student_id");
  assert.equal(idFrom(holder("near", { parent: holder("far"), opener: holder("opener") })), "near");
  assert.equal(idFrom(foreign({ parent: holder("far") })), "far");
  assert.equal(idFrom(windowWith({ opener: windowWith({ parent: holder("opener") }) })), "opener");
  assert.equal(idFrom(foreign({ opener: foreign({}) })), undefined);
});

/** A visit that reports these standings and leaves. Returns what the LMS then holds, as the start of the next. */
function visit([status, raw, suspendData], ...standings) {
  const api = apiWith({ lesson_status: status, score: { raw } }, suspendData);
  const course = new Course(connectToLms(windowWith({ API: api })));
  for (const standing of standings) assert.equal(course.report(standing), true);
  course.leave();
  return [api.cmi.core.lesson_status, api.cmi.core.score.raw, api.cmi.suspend_data];
}

const fresh = ["not attempted", "", ""];
const at = (attempt, answers, score, hasReachedEnd = false) => ({
  attempt,
  answers,
  score,
  hasReachedEnd,
  place: "P.q",
});

test("the status is incomplete until the end, and the score follows the first attempt", () => {
  const begun = visit(fresh, at(1, 1, 0), at(1, 2, 20));
  assert.deepEqual(begun, ["incomplete", "20", "2.1.1.2.P.q"]);
  const ended = visit(begun, at(1, 5, 80, true), at(2, 1, 20));
  assert.deepEqual(ended, ["completed", "80", "2.1.2.1.P.q"]);
  assert.deepEqual(visit(ended, at(2, 5, 100, true)), ["completed", "80", "2.1.2.5.P.q"]);
  assert.deepEqual(visit(begun, at(2, 5, 100, true)), ["completed", "20", "2.1.2.5.P.q"]);
});

test("opening and closing changes nothing, and a game that starts afresh lowers nothing", () => {
  for (const held of [fresh, ["incomplete", "40", "2.1.1.2.P"], ["completed", "80", ""], ["passed", "80", "junk"]]) {
    assert.deepEqual(visit(held), held);
    if (held !== fresh) assert.deepEqual(visit(held, at(1, 1, 20)), [held[0], held[1], "2.1.1.1.P.q"]);
  }
});

test("a place that is too long is left out, and the score is still stored", () => {
  assert.deepEqual(visit(fresh, { ...at(1, 1, 7), place: "a".repeat(4090) }), ["incomplete", "7", "2.1.1.1."]);
});

test("a commit that fails or throws is reported, and the next one stores everything", () => {
  const api = apiWith();
  const { LMSCommit } = api;
  const course = new Course(connectToLms(windowWith({ API: api })));
  for (const failing of [() => "false", () => assert.fail("Offline")]) {
    api.LMSCommit = failing;
    assert.equal(course.report(at(1, 5, 80, true)), false);
    assert.equal(course.stored, undefined);
  }
  api.LMSCommit = LMSCommit;
  assert.equal(course.report(at(1, 5, 80, true)), true);
  assert.equal(course.stored.answers, 5);
});

test("the learner is known by id, with the name turned round, and no two guests are the same", () => {
  const learner = (core) => new Course(connectToLms(windowWith({ API: apiWith(core) }))).learner;
  assert.deepEqual(learner({}), { id: "lms-s%3A1", name: "Ana Lee" });
  assert.equal(learner({ student_name: "Ana Lee" }).name, "Ana Lee");
  assert.notEqual(learner({ student_id: "" }).id, learner({ student_id: "" }).id);
});

test("further means a later attempt, or more answers in the same one", () => {
  const pairs = [
    [at(2, 0), at(1, 9)],
    [at(1, 3), at(1, 2)],
    [at(1, 1), undefined],
    [at(1, 2), at(1, 2)],
    [at(1, 0), undefined],
  ];
  assert.deepEqual(
    pairs.map((pair) => isFurther(...pair)),
    [true, true, true, false, false],
  );
});
