// Writes build/package: one module with the WebAssembly inside, so that no bundler needs to be told about it.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleAlone } from "./bundler.ts";
import { runtimeNotice } from "./notices.ts";
import { output, root } from "./paths.ts";

export const packageFolder = join(output, "package");

export const oldestNode = 20;

const [, version, description] =
  /VERSION (\S+)\s+DESCRIPTION "(.*)"/.exec(readFileSync(join(root, "CMakeLists.txt"), "utf8")) ?? [];

export const project = { version, description };

/** All but the command, which command.ts adds. */
export async function buildPackage(): Promise<void> {
  const source = join(root, "wasm/package");
  const code = await bundleAlone(join(source, "index.ts"), {
    cwd: root,
    output: { format: "esm", minify: "dce-only", postBanner: `/*! ${runtimeNotice} */` },
  });
  mkdirSync(packageFolder, { recursive: true });
  writeFileSync(join(packageFolder, "index.mjs"), `${code}\n`);
  for (const name of ["index.d.mts", "README.md"]) copyFileSync(join(source, name), join(packageFolder, name));

  const manifest = {
    name: "unsolved",
    ...project,
    type: "module",
    main: "./index.mjs",
    types: "./index.d.mts",
    exports: { ".": { types: "./index.d.mts", default: "./index.mjs" } },
    bin: { "unsolved-pages": "cli.mjs" },
    sideEffects: false,
    engines: { node: `>=${oldestNode}` },
  };
  writeFileSync(join(packageFolder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
