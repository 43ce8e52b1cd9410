// Writes build/package: one module with the WebAssembly inside, so that no bundler needs to be told about it.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleAlone } from "./bundler.ts";
import { runtimeNotice } from "./notices.ts";
import { output, root } from "./paths.ts";

export async function buildPackage(): Promise<void> {
  const source = join(root, "wasm/package");
  const folder = join(output, "package");
  const code = await bundleAlone(join(source, "index.ts"), {
    cwd: root,
    output: { format: "esm", minify: "dce-only", postBanner: `/*! ${runtimeNotice} */` },
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.mjs"), `${code}\n`);
  for (const name of ["index.d.mts", "README.md"]) copyFileSync(join(source, name), join(folder, name));

  const project = /VERSION (\S+)\s+DESCRIPTION "(.*)"/.exec(readFileSync(join(root, "CMakeLists.txt"), "utf8"));
  const manifest = {
    name: "unsolved",
    version: project?.[1],
    description: project?.[2],
    type: "module",
    main: "./index.mjs",
    types: "./index.d.mts",
    exports: { ".": { types: "./index.d.mts", default: "./index.mjs" } },
    sideEffects: false,
    engines: { node: ">=20" },
  };
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
