// The files beside index.html that let a hosted copy be installed and opened offline.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { bundleAlone } from "./bundler.ts";

const paper = "#f7efdf";
const iconSizes = [192, 512];

export async function installableFiles(page: string, iconSvg: string): Promise<Record<string, string | Uint8Array>> {
  await initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
  // The margin lets a launcher cut the icon to its own shape.
  const padded = iconSvg.replace('viewBox="0 0 32 32"', 'viewBox="-8 -8 48 48"');
  const png = (value: number) =>
    new Resvg(padded, { background: paper, fitTo: { mode: "width", value } }).render().asPng();
  const manifest = {
    name: "Unsolved",
    description: "Hangman, Scramble and Spell, with your own words",
    start_url: ".",
    display: "standalone",
    background_color: paper,
    theme_color: paper,
    icons: iconSizes.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: size === 512 ? "any maskable" : "any",
    })),
  };
  // It makes each release's worker differ, so that browsers install it.
  const release = createHash("sha256").update(page).digest("hex").slice(0, 12);
  return {
    "unsolved-worker.js": await bundleAlone("platform/offline/worker.ts", { output: { postBanner: `// ${release}` } }),
    "unsolved.webmanifest": JSON.stringify(manifest),
    ...Object.fromEntries(iconSizes.map((size) => [`icon-${size}.png`, png(size)])),
  };
}
