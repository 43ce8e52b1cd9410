// Turns the style sheets that modules import into CSS, each in the cascade layer of its top folder.
import { build } from "esbuild";
import { targets } from "./browsers.ts";
import { sourceName, web } from "./paths.ts";

/** A later layer wins over an earlier one, whatever the selectors and whichever was loaded first. */
const layers = ["ui", "board", "games", "home", "teacher", "app"];

export const layerOrder = `@layer ${layers.join()};`;

function importRule(sheet: string): string {
  const [layer = ""] = sheet.split("/");
  if (!layers.includes(layer)) throw new Error(`${sheet} must be in a folder that has a layer: ${layers.join(", ")}.`);
  return `@import "./${sheet}" layer(${layer});`;
}

/** The sheets among these modules, in the same order. */
export async function stylesOf(moduleIds: string[]): Promise<string> {
  const sheets = moduleIds.filter((id) => id.endsWith(".css")).map(sourceName);
  if (sheets.length === 0) return "";
  const { outputFiles } = await build({
    stdin: { contents: sheets.map(importRule).join(""), loader: "css", resolveDir: web },
    bundle: true,
    minify: true,
    charset: "utf8",
    target: targets,
    write: false,
  });
  return outputFiles.map((file) => file.text.trim()).join("");
}
