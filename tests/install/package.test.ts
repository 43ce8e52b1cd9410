// build/package, packed by npm and installed in an empty project.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../browser/server.ts";
import { withPage } from "./page.ts";
import { attempt, root, run, scratch } from "./support.ts";

const path = scratch();
const inProject = { cwd: path("my project") };
const write = (name, content) => writeFileSync(path("my project", name), content);
const tool = (name) => join(root, "web/node_modules/.bin", name);
const installed = path("my project/node_modules/unsolved");

const game = `import createEngine from "unsolved";
const engine = await createEngine();
let board = engine.setupUnsolved("año", "es");
const shown = [..."nñao"].map((guess) => (board = engine.updateUnsolved("año", board, guess, "es")));
const words = ["owl", "yak", "newt", "heron", "lynx"];
const puzzle = engine.makeChallenge(words, 1, 42);
export const played = [...shown, puzzle.letters, engine.checkAnswer(words, puzzle, "owl")].join(" ");`;
const played = "--- -ñ- añ- año _lo right";

before(() => {
  const npm = ["npm", "--offline", "--silent", `--cache=${path("cache")}`];
  const archive = run([...npm, "pack", join(root, "build/package")], { cwd: path() }).trim();
  mkdirSync(inProject.cwd);
  write("package.json", '{ "type": "module" }');
  run([...npm, "install", path(archive)], inProject);
  write("game.js", game);
});

test("it holds the module, its types, the command and a README", () => {
  assert.deepEqual(readdirSync(installed).sort(), ["README.md", "cli.mjs", "index.d.mts", "index.mjs", "package.json"]);
});

test("it plays in Node", () => {
  write("print.js", 'import { played } from "./game.js"; console.log(played);');
  assert.equal(run(["node", "print.js"], inProject), `${played}\n`);
});

test("its command makes a page that plays, with nothing on PATH but Node", async () => {
  mkdirSync(path("only node"));
  symlinkSync(process.execPath, path("only node/node"));
  const pages = path("my project/node_modules/.bin/unsolved-pages");
  const bare = { ...inProject, env: { PATH: path("only node") } };
  assert.equal(run([pages, "--version"], bare), "unsolved-pages 1.1.0\n");
  write("Week 4.txt", "otter – swims on its back");
  run([pages, "build", "Week 4.txt", "--out", "pages"], bare);
  await withPage(pathToFileURL(path("my project/pages/index.html")).href, async (page) => {
    await page.getByRole("link", { name: "Week 4" }).click();
    await page.getByRole("button", { name: "Start" }).click();
    await page.getByRole("link", { name: /^Hangman/ }).click();
    await page.getByText("swims on its back", { exact: true }).waitFor();
  });
});

test("the README's example gives what its comments say", () => {
  const [, example] = /```js\n([^`]+)```/.exec(readFileSync(join(installed, "README.md"), "utf8"));
  const checked = example.replace(/^(.+); \/\/ (".*")$/gm, "assert.equal($1, $2);");
  assert.match(checked, /assert\.equal/);
  write("readme.js", `import assert from "node:assert/strict";\n${checked}`);
  run(["node", "readme.js"], inProject);
});

test("it plays in a page, through a bundler with no set-up", async (t) => {
  write("page.js", 'import { played } from "./game.js"; document.body.innerHTML = "<output>" + played + "</output>";');
  run([tool("esbuild"), "page.js", "--bundle", "--minify", "--format=esm", "--outdir=site"], inProject);
  write(
    "site/index.html",
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="page.js"></script>',
  );
  const host = await serve(path("my project/site"));
  t.after(host.close);
  await withPage(host.url, async (page) => assert.equal(await page.locator("output").textContent(), played));
});

for (const module of ["nodenext", "preserve"]) {
  test(`its types pass a right call and refuse a wrong one, with --module ${module}`, () => {
    const tsc = [tool("tsc"), "--strict", "--noEmit", "--target", "es2022", "--module", module];
    write("right.ts", game);
    run([...tsc, "right.ts"], inProject);
    write("wrong.ts", game.replace("words, 1, 42", 'words, "one", 42'));
    const { status, output } = attempt([...tsc, "wrong.ts"], inProject);
    assert.notEqual(status, 0);
    assert.match(output, /'string' is not assignable to parameter of type 'number'/);
  });
}
