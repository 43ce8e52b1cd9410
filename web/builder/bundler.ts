// The bundler's settings that the page, the service worker and the npm package share.
import { type BuildOptions, build, type OutputChunk, type Plugin } from "rolldown";
import { targets } from "./browsers.ts";
import { builtModules } from "./built-modules.ts";
import { web } from "./paths.ts";

/** A style sheet becomes an empty module, kept so that styles.ts can tell which chunk it belongs to. */
const emptySheets: Plugin = {
  name: "empty-sheets",
  load: {
    filter: { id: /\.css$/ },
    handler: () => ({ code: "", moduleType: "js", moduleSideEffects: "no-treeshake" }),
  },
};

export async function bundle(
  input: string,
  { output, plugins, ...options }: BuildOptions = {},
): Promise<OutputChunk[]> {
  const built = await build({
    input,
    cwd: web,
    platform: "browser", // CommonJS output would otherwise get the Node builds of libraries.
    transform: { target: targets, define: { "import.meta.url": '""' } },
    checks: { bundlerTimings: false },
    // By default a missing package is only a warning, and the page would fail when it first needed it.
    onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
    ...options,
    plugins: [plugins, builtModules, emptySheets],
    write: false,
    // notices.ts gathers the licences in full, so their comments can go.
    output: { minify: true, comments: false, ...output },
  });
  return built.output.filter((file) => file.type === "chunk");
}

/** One script with all that `input` imports. */
export async function bundleAlone(input: string, options: BuildOptions = {}): Promise<string> {
  const [chunk] = await bundle(input, {
    ...options,
    output: { format: "iife", codeSplitting: false, ...options.output },
  });
  return chunk?.code.trim() ?? "";
}
