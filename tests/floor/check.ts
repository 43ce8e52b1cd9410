// Fails if the page's source uses a feature that one of the oldest supported browsers lacks.
// Usage: node tests/floor/check.ts [CHECKOUT]
import { globSync } from "node:fs";
import { relative, resolve } from "node:path";
import { inSource } from "./accepted.ts";
import { tooNewInScripts } from "./scripts.ts";
import { tooNewInStyles } from "./styles.ts";
import { lacking } from "./support.ts";

process.chdir(process.argv[2] ?? resolve(import.meta.dirname, "../.."));
const sources = (pattern) => globSync(pattern, { exclude: ["**/node_modules", "web/builder", "web/command"] });

// A property that is accepted is accepted with any of its values.
const isAccepted = ({ feature }) => Object.keys(inSource).some((name) => `${feature}.`.startsWith(`${name}.`));

const found = [...tooNewInScripts(sources("{web,wasm/js}/**/*.{ts,tsx}")), ...tooNewInStyles(sources("web/**/*.css"))];
const faults = found.filter((use) => !isAccepted(use));
for (const { feature, file, line } of faults) {
  console.error(`${relative(".", file)}:${line}: ${feature} is not in ${lacking(feature).join(" or ")}`);
}
if (faults.length > 0) {
  console.error("Do without it or, if the page works where it is missing, say why in tests/floor/accepted.ts.");
  process.exitCode = 1;
}
