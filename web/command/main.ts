// The entry of `unsolved-pages`, the npm package's command.
import { version } from "built:command";
import { build } from "./build.ts";
import { help, readOptions, UsageError } from "./options.ts";
import { causeOf, say, warn } from "./terminal.ts";

async function run(): Promise<number> {
  try {
    const options = readOptions(process.argv.slice(2));
    if (typeof options === "object") return (await build(options)) ? 0 : 1;
    for (const line of options === "help" ? help.split("\n") : [`unsolved-pages ${version}`]) say(line);
    return 0;
  } catch (error) {
    warn(`unsolved-pages: ${causeOf(error)}`);
    if (!(error instanceof UsageError)) return 1;
    warn("Try unsolved-pages --help.");
    return 2;
  }
}

process.exitCode = await run();
