// The terminal program and the C++ library, built with the system's g++ and ICU.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { before, describe, test } from "node:test";
import { checkConsumer, checkProgram, install } from "./native.ts";
import { publish, remove, run, scratch } from "./support.ts";

const path = scratch();
const env = { PATH: "/usr/bin:/bin", CXX: "g++", CMAKE_BUILD_PARALLEL_LEVEL: process.env.CMAKE_BUILD_PARALLEL_LEVEL };

describe("with the system's g++", { skip: process.env.SYSTEM_LACKS || false }, () => {
  let url = "";
  let installed = {};

  before(() => {
    url = publish(path("origin.git"));
    run(["git", "clone", url, path("my source")]);
    run(["cmake", "-S", path("my source"), "-B", path("my build"), "-DBUILD_TESTING=OFF"], { env });
    run(["cmake", "--build", path("my build")], { env });
    installed = install(path("my build"), path, env);
    remove(path("my source"), path("my build"));
  });

  test("the installed program plays", () => checkProgram(installed.prefix));

  test("the archive's program plays, and comes without the headers", () => {
    checkProgram(installed.unpacked);
    assert.ok(!readdirSync(installed.unpacked).includes("include"));
  });

  test("a project plays by find_package", () =>
    checkConsumer(path("finder"), [`-DCMAKE_PREFIX_PATH=${installed.prefix}`], env));

  test("a project plays by FetchContent", () => checkConsumer(path("fetcher"), [`-DENGINE_URL=${url}`], env));
});
