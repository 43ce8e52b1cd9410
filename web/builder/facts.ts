// Writes wasm/js/generated/facts.ts from the built engine, so that an enum or a limit is stated only in C++.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, wasmOutput } from "./paths.ts";

/** What wasm/facts.cpp gives. */
interface Facts {
  enums: Record<string, string[]>;
  limits: Record<string, number>;
  standIns: Record<string, string>;
}

async function readFacts(): Promise<Facts> {
  const { default: instantiate } = await import(pathToFileURL(join(wasmOutput, "unsolved.mjs")).href);
  const engine = await instantiate({ wasmBinary: readFileSync(join(wasmOutput, "unsolved.wasm")) });
  return JSON.parse(engine.facts());
}

/** The type LetterCase has the array letterCases, and Status has statuses. */
function declareEnum([type, names]: [string, string[]]): string {
  const array = type.charAt(0).toLowerCase() + type.slice(1) + (type.endsWith("s") ? "es" : "s");
  return `export const ${array} = ${JSON.stringify(names)} as const;\nexport type ${type} = (typeof ${array})[number];`;
}

export async function writeFacts(): Promise<void> {
  const { enums, limits, standIns } = await readFacts();
  const lines = [
    "// Written by web/builder/facts.ts from wasm/facts.cpp. Do not edit.",
    ...Object.entries(enums).map(declareEnum),
    ...Object.entries(limits).map(([name, value]) => `export const ${name} = ${value};`),
    "/** Languages that borrow the letters and rude words of another. */",
    `export const standIns: Readonly<Record<string, string>> = ${JSON.stringify(standIns)};`,
  ];
  const folder = join(root, "wasm/js/generated");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "facts.ts"), `${lines.join("\n")}\n`);
}
