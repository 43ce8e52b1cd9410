// The SCORM package in a frame, with scorm-again as the LMS.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "../../web/node_modules/fflate/esm/browser.js";
import {
  answer,
  blockStorage,
  button,
  downloadFrom,
  expect,
  field,
  giveName,
  link,
  root,
  saveList,
  test,
  week,
  wordsByClue,
} from "./support.ts";

/** Kolibri's. With no allow-forms, a submit event never fires. */
const kolibri = "allow-scripts allow-same-origin";

const ana = { core: { student_id: "17", student_name: "Lee, Ana" } };
const ben = { core: { student_id: "18", student_name: "Okafor, Ben" } };

/** Shares a test, and unzips its package on the host beside an empty course page. Returns that page's address. */
async function upload(page, host) {
  await saveList(page, "Week 4", week);
  await link(page, "Share").click();
  await page.getByRole("radio", { name: /^Test/ }).check();
  const zip = await downloadFrom(page, "Download for an LMS", "package.zip");
  expect(zip.name).toBe("Week 4.zip");
  const manifest = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, "text/xml");
    return [parsed.querySelector("item > title").textContent, parsed.querySelector("resource").getAttribute("href")];
  }, Buffer.from(unzipSync(readFileSync(zip.path))["imsmanifest.xml"]).toString());
  expect(manifest).toEqual(["Week 4", "index.html"]);
  host.folder = test.info().outputPath();
  writeFileSync(join(host.folder, "index.html"), unzipSync(readFileSync(zip.path))["index.html"]);
  writeFileSync(join(host.folder, "course.html"), '<link rel="icon" href="data:,"><script src="scorm12.js"></script>');
  copyFileSync(join(root, "tests/node_modules/scorm-again/dist/scorm12.js"), join(host.folder, "scorm12.js"));
  return `${host.url}course.html`;
}

/** Starts a session from `cmi`. As on a real server, only what is committed is kept, in `window.committed`. */
async function launch(page, cmi, sandbox = kolibri) {
  await page.evaluate(
    ([cmi, sandbox]) => {
      const api = new window.Scorm12API({ logLevel: 5 });
      api.loadFromJSON(cmi);
      const commit = api.LMSCommit.bind(api);
      api.LMSCommit = () => {
        if (window.isOffline) return "false";
        const { suspend_data, core } = api.cmi;
        const { student_id, student_name, lesson_status, score } = core;
        window.committed = {
          suspend_data,
          core: { student_id, student_name, lesson_status, score: { raw: score.raw } },
        };
        return commit("");
      };
      Object.assign(window, { API: api, committed: cmi });
      document.body.innerHTML = `<iframe src="index.html" width="900" height="600" sandbox="${sandbox}"></iframe>`;
    },
    [cmi, sandbox],
  );
  return page.frameLocator("iframe");
}

const committed = (page) => page.evaluate(() => window.committed);
const expectGrade = (page, status, raw) =>
  expect.poll(async () => (await committed(page)).core).toMatchObject({ lesson_status: status, score: { raw } });

async function close(page) {
  await page.evaluate(() => document.querySelector("iframe").remove());
  return committed(page);
}

/** Cuts the LMS off first, so that nothing the page does as it goes can arrive. */
async function drop(page) {
  await page.evaluate(() => Object.assign(window, { isOffline: true }) && 0);
  return close(page);
}

/** Answers the word on screen, and returns it. */
async function spell(frame, misspelling) {
  const [word] = await wordsByClue(frame, week);
  await answer(frame, misspelling ?? word);
  await expect(frame.getByText(week.find(([listed]) => listed === word)[1])).toBeHidden();
  return word;
}

test("it reports the score, survives being dropped, and resumes in a new profile", async ({ page, host, visit }) => {
  const url = await upload(page, host);
  const school = await visit(url);
  let frame = await launch(school, ana);
  await expect(frame.getByText("Ana Lee")).toBeVisible();
  await link(frame, "Spell").click();
  await expect(field(frame, "Answer")).toBeVisible();
  expect(await close(school)).toEqual(ana);

  frame = await launch(school, ana);
  await link(frame, "Spell").click();
  const asked = [await spell(frame, "wrong"), await spell(frame)];
  await expectGrade(school, "incomplete", "20");
  const begun = await drop(school);

  frame = await launch(school, ben);
  await link(frame, "Spell").click();
  expect(await wordsByClue(frame, week)).toEqual([asked[0]]);
  await close(school);

  const home = await visit(url);
  frame = await launch(home, begun);
  await link(frame, "Spell").click();
  for (let round = 0; round < 3; round++) asked.push(await spell(frame));
  expect(asked.toSorted()).toEqual(week.map(([word]) => word).sort());
  await expectGrade(home, "completed", "80");
  const ended = await close(home);

  await school.reload();
  frame = await launch(school, { ...ended, core: { ...ended.core, lesson_status: "passed" } });
  await link(frame, "Spell").click();
  await expect(field(frame, "Name")).toHaveValue("Ana Lee");
  await button(frame, "Play again").click();
  await spell(frame);
  await expect.poll(async () => (await committed(school)).suspend_data).toMatch(/^2\.1\.2\.1\./);
  await expectGrade(school, "passed", "80");
});

test("a failed commit is said so, and can be sent at the next visit", async ({ page, host, visit }) => {
  const course = await visit(await upload(page, host));
  let frame = await launch(course, ana);
  await course.evaluate(() => Object.assign(window, { isOffline: true }) && 0);
  await link(frame, "Spell").click();
  await spell(frame);
  await expect(frame.getByRole("alert")).toContainText("Your course has not saved your last answers.");

  await course.reload();
  frame = await launch(course, ana);
  await button(frame, "Send again").click();
  await expectGrade(course, "incomplete", "20");
  await expect(button(frame, "Send again")).toBeHidden();
});

test("it reports and resumes with storage blocked", async ({ page, host, visit }) => {
  const course = await visit(await upload(page, host));
  await blockStorage(course);
  let cmi = ana;
  for (const score of ["20", "40"]) {
    const frame = await launch(course, cmi);
    await link(frame, "Spell").click();
    await spell(frame);
    await expectGrade(course, "incomplete", score);
    cmi = await close(course);
  }
});

test("under a parent of another origin it is a class page with Hand in", async ({ page, host, visit }) => {
  const course = await visit(await upload(page, host));
  const frame = await launch(course, ana, "allow-scripts");
  await giveName(frame, "Ana");
  await link(frame, "Spell").click();
  await spell(frame);
  await button(frame, "Finish").click();
  await button(frame, "Hand in").click();
  await expect(field(frame, "Result")).toHaveValue(/unsolvedResult2\./);
  expect(await close(course)).toEqual(ana);
});
