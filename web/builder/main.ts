// Builds the npm package and the site from Emscripten's output.
import { writeFacts } from "./facts.ts";
import { buildPackage } from "./package.ts";
import { buildSite } from "./site.ts";

await writeFacts();
await buildPackage();
await buildSite();
