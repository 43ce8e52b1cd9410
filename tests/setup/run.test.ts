// ./tests/run itself: choosing stages, and never calling a failure a pass.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { until } from "../journeys/until.ts";
import { createMachine } from "./machine.ts";

/**
 * A machine whose tests/run has these stages in place of the real ones. Those named back… run in the background.
 * It is a Mac, whose tools are the narrower. A real run shows that the script works on Linux.
 */
function withStages(t, stages) {
  const comment = (name) => `${name.startsWith("back") ? "in the background: " : ""}about ${name}`;
  const machine = createMachine(t, {}, "Darwin arm64");
  const script = readFileSync(machine.path("my checkout/tests/run"), "utf8");
  const functions = Object.entries(stages).map(([name, body]) => `stage_${name}() { # ${comment(name)}\n${body}\n}\n`);
  machine.write("my checkout/tests/run", script.replace(/^stage_.*^}\n(?=\n# sources)/ms, functions.join("")));
  return machine;
}

const stages = { first: "false\necho carried on", second: "echo ran second" };

test("a failed command ends its stage, later stages still run, and CI fails", async (t) => {
  const { status, output } = await withStages(t, stages).run(".ci/run");
  assert.equal(status, 1);
  assert.doesNotMatch(output, /carried on/);
  assert.match(output, /ran second.*first +FAILED.*second +passed.*\.\/tests\/run first\n/s);
});

test("only the stages named run", async (t) => {
  const { status, output } = await withStages(t, stages).run("tests/run", "second");
  assert.equal(status, 0);
  assert.match(output, /ran second.*All passed/s);
  assert.doesNotMatch(output, /first/);
});

test("a stage that is on request runs only when named", async (t) => {
  const machine = withStages(t, { first: "true", extra4: "echo ran extra" });
  const script = readFileSync(machine.path("my checkout/tests/run"), "utf8");
  machine.write("my checkout/tests/run", script.replace("about extra4", "on request: slow"));
  assert.doesNotMatch((await machine.run("tests/run")).output, /extra/);
  assert.match((await machine.run("tests/run", "extra4")).output, /ran extra/);
});

test("--help lists the stages", async (t) => {
  const { status, output } = await withStages(t, stages).run("tests/run", "--help");
  assert.equal(status, 0);
  assert.match(output, /first +about first\n +second +about second/);
});

test("an unknown stage is refused before anything runs", async (t) => {
  const { status, output } = await withStages(t, stages).run("tests/run", "second", "third");
  assert.equal(status, 2);
  assert.match(output, /no stage called "third"/);
  assert.doesNotMatch(output, /ran second/);
});

test("what a stage skipped is on its line of the summary, and on no other", async (t) => {
  const { status, output } = await withStages(t, { first: "skipped WebKit", second: "true" }).run("tests/run");
  assert.equal(status, 0);
  assert.match(
    output,
    /first +passed +\d+ s +skipped WebKit\n +second +passed +\d+ s\n +in all +\d+ s\n\nAll that ran passed/,
  );
});

test(".ci/run sets CI", async (t) => {
  assert.match((await withStages(t, { first: 'echo "CI is $CI"' }).run(".ci/run")).output, /CI is true/);
});

const waitFor = (file) => `until [[ -e ${file} ]]; do sleep 0.02; done`;

test("a background stage runs beside the others, at a low priority", { timeout: 60_000 }, async (t) => {
  const { status, output } = await withStages(t, {
    back: `${waitFor("asked")}\necho "niceness $(nice)"\ntouch answered`,
    first: `touch asked\n${waitFor("answered")}\necho ran first`,
  }).run("tests/run");
  assert.equal(status, 0);
  assert.match(output, /ran first.*== back\nniceness 1\d\n.*back +passed.*first +passed.*All passed/s);
});

test("a background stage that fails or is killed fails the run", async (t) => {
  const { status, output } = await withStages(t, {
    back1: stages.first,
    back2: "skipped ICU",
    back3: "kill -KILL 0",
    first: "true",
  }).run("tests/run");
  assert.equal(status, 1);
  assert.doesNotMatch(output, /carried on/);
  assert.match(output, /back2 +passed +\d+ s +skipped ICU.*\.\/tests\/run back1 back3\n/s);
});

test("an interrupt ends the background stages too", async (t) => {
  const machine = withStages(t, {
    back: `trap 'touch ended; exit' TERM\ntouch started\nsleep 100 &\nwait`,
    first: `${waitFor("started")}\ntouch ready\nsleep 100`,
  });
  const { child, result } = machine.start(machine.path("my checkout/tests/run"));
  await until(() => assert.ok(machine.exists("my checkout/ready")));
  process.kill(-child.pid, "SIGINT");
  assert.equal((await result).status, 130);
  await until(() => assert.ok(machine.exists("my checkout/ended")));
});
