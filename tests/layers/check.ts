// Names each import under the current folder that breaks the table in layers.ts or closes a cycle.
// Biome cannot do this: it matches an import's text, not the file that it leads to.
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cruise } from "dependency-cruiser";
import { objection } from "./layers.ts";

const filesOf = (pattern) => globSync(pattern, { exclude: ["**/node_modules"] });

/** Static, type-only and dynamic imports of the project's own files. */
async function scriptImports() {
  const { output } = await cruise(filesOf("{wasm,web}/**/*.{ts,tsx,mts,js,mjs}"), {
    exclude: "node_modules",
    tsPreCompilationDeps: true,
  });
  return output.modules.flatMap(({ source, dependencies }) =>
    dependencies
      .filter(({ coreModule, couldNotResolve }) => !coreModule && !couldNotResolve) // tsc reports a broken path.
      .map(({ resolved, cycle }) => ({ from: source, to: resolved, cycle: cycle?.map(({ name }) => name) })),
  );
}

/** C++'s #include and CSS's @import. clang-tidy finds the cycles among headers. */
const inclusions = () =>
  filesOf("{core,wasm,web}/**/*.{cpp,h,css}").flatMap((from) =>
    [...readFileSync(from, "utf8").matchAll(/^\s*(?:#include|@import) (?:url\()?["<](.+?)[">]/gm)]
      .map(([, path]) => ({ from, to: [join(dirname(from), path), path].find(existsSync) }))
      .filter(({ to }) => to),
  );

const faults = [...(await scriptImports()), ...inclusions()].flatMap(({ from, to, cycle }) => {
  const fault = objection(from, to) ?? (cycle && `a cycle, back through ${cycle.slice(1).join(", ")}`);
  return fault ? `${from} uses ${to}: ${fault}` : [];
});

if (faults.length > 0) {
  console.error([...faults.sort(), "The layers are in tests/layers/layers.ts."].join("\n"));
  process.exitCode = 1;
}
