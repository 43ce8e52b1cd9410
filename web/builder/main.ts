// Builds the npm package and the site from Emscripten's output.
import { buildPackage } from "./package.ts";
import { buildSite } from "./site.ts";

await buildPackage();
await buildSite();
