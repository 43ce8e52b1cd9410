// Writes build/package/cli.mjs. It runs after main.ts, since the command carries the page that was built there.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import type { Plugin } from "rolldown";
import { assemblePage, type PageParts, type Part } from "../platform/page/assemble.ts";
import { targets } from "./browsers.ts";
import { virtualModules } from "./built-modules.ts";
import { bundle } from "./bundler.ts";
import { noticesFor } from "./notices.ts";
import { oldestNode, packageFolder, project } from "./package.ts";
import { output, sourceName, web } from "./paths.ts";

/** What platform/page/copy.ts finds in a browser. Throws unless they make the same page again. */
function partsOf(html: string): PageParts {
  const valueAfter = (start: string): string => html.split(start, 2)[1]?.split('"', 1)[0] ?? "";
  const parts = Array.from(
    html.matchAll(/<(style|script)( type="text\/plain")? data-part="([^"]*)">(.*?)<\/\1>/gs),
    ([, tag, type, name = "", content = ""]): Part => ({ name, kind: type ? "text" : (tag as Part["kind"]), content }),
  );
  const found = { policy: valueAfter('Security-Policy" content="'), icon: valueAfter('"icon" href="'), parts };
  const data = JSON.parse(/id="page-data">([^<]*)/.exec(html)?.[1] ?? "{}");
  if (assemblePage(found, data) !== html) throw new Error("builder/command.ts cannot take the built page apart.");
  return found;
}

async function indexStyle(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(web, "command/index-page.css")],
    bundle: true,
    minify: true,
    target: targets,
    write: false,
  });
  return outputFiles.map((file) => file.text.trim()).join("");
}

const commandsEngine: Plugin = {
  name: "commands-engine",
  resolveId: { filter: { id: /\/platform\/engine\.ts$/ }, handler: () => join(web, "command/engine.ts") },
};

const supplied = {
  pageParts: partsOf(readFileSync(join(output, "site/index.html"), "utf8")),
  indexStyle: await indexStyle(),
  version: project.version,
};
const command = async (): Promise<string> =>
  Object.entries(supplied)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("\n");

const [chunk] = await bundle("command/main.ts", {
  external: /^node:/,
  transform: { target: `node${oldestNode}`, define: { "import.meta.url": '""' } },
  plugins: [virtualModules({ command }), commandsEngine],
  output: { format: "esm", codeSplitting: false, minify: "dce-only" },
});
if (!chunk) throw new Error("The command was not bundled.");
const notices = noticesFor(chunk.moduleIds.map(sourceName)).replaceAll("*/", "* /");
writeFileSync(join(packageFolder, "cli.mjs"), `#!/usr/bin/env node\n${chunk.code}\n/*!\n${notices}\n*/\n`, {
  mode: 0o755,
});
