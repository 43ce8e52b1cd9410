// Fetching micromamba where there is no installer, against a local stand-in for its makers' release.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { describe, test } from "node:test";
import { createMachine, installer, locate } from "./machine.ts";

const program = installer("micromamba");
const setUp = `micromamba_sha256=${createHash("sha256").update(program).digest("hex")}; need cmake`;

/** Like GitHub, the server redirects to the file. `release.answer` sends it. */
async function withRelease(t, downloader, answer, system) {
  const release = { answer };
  const server = createServer((request, response) =>
    request.url === "/file" ? release.answer(response) : response.writeHead(302, { location: "/file" }).end(),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const machine = createMachine(t, {}, system);
  machine.link(downloader);
  machine.env.UNSOLVED_MICROMAMBA_URL = `http://127.0.0.1:${server.address().port}/micromamba-linux-64`;
  return { machine, release };
}

const mishaps = {
  "a missing file": (response) => response.writeHead(404).end(),
  "a broken connection": (response) =>
    response.writeHead(200, { "content-length": program.length }).write("#!", () => response.destroy()),
};

for (const downloader of ["curl", "wget"]) {
  describe(`with ${downloader}`, { skip: !locate(downloader) && "not installed" }, () => {
    test("a file with the pinned checksum creates the environment", async (t) => {
      const { machine } = await withRelease(t, downloader, (response) => response.end(program));
      const { status, output, calls } = await machine.shell(setUp);
      assert.equal(status, 0, output);
      assert.match(output, /Fetching micromamba \(about \d+ MB\)/);
      assert.match(calls, /micromamba create/);
    });

    test("any other file is deleted and never run", async (t) => {
      const { machine } = await withRelease(t, downloader, (response) => response.end(program));
      const { status, output, calls } = await machine.run("web/play");
      assert.deepEqual([status, calls], [1, ""]);
      assert.match(output, /wrong checksum/);
      assert.deepEqual(readdirSync(machine.path(".cache/unsolved")), ["lock"]);
    });

    test("a Mac checks it too, with no sha256sum", async (t) => {
      const { machine } = await withRelease(t, downloader, (response) => response.end(program), "Darwin arm64");
      assert.match((await machine.run("web/play")).output, /wrong checksum/);
      assert.match((await machine.shell(setUp)).calls, /micromamba create/);
    });

    for (const [mishap, answer] of Object.entries(mishaps)) {
      test(`${mishap} gets advice, and the next run recovers`, async (t) => {
        const { machine, release } = await withRelease(t, downloader, answer);
        const { status, output } = await machine.shell(setUp);
        assert.equal(status, 1);
        assert.match(output, /Could not fetch micromamba\.\nInstall micromamba, mamba or conda/);
        release.answer = (response) => response.end(program);
        assert.equal((await machine.shell(setUp)).status, 0);
      });
    }
  });
}
