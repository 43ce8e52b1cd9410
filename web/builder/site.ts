// Writes build/site.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assemblePage } from "../platform/page/assemble.ts";
import { installableFiles } from "./installable.ts";
import { noticesFor } from "./notices.ts";
import { type Bundled, bundlePage } from "./parts.ts";
import { output, web } from "./paths.ts";

function hashesOf(texts: string[]): string {
  return texts.map((text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`).join(" ");
}

/** Nothing may be sent, nothing fetched but what installs the page, and no script or style run but these very ones. */
function policyFor({ parts, scripts }: Bundled): string {
  const styles = parts.filter(({ kind }) => kind === "style").map(({ content }) => content);
  return [
    "default-src 'none'",
    `script-src ${hashesOf(scripts)} 'wasm-unsafe-eval'`,
    `style-src ${hashesOf(styles)}`,
    "img-src 'self' data:",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** Where the page will be published, so that a copy on disk can still make links. */
function hostedAddress(): string | undefined {
  const address = process.env.UNSOLVED_URL;
  if (!address) return undefined;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url?.protocol.startsWith("http"))
    throw new Error(`UNSOLVED_URL must start with https:// or http://: ${address}`);
  return url.origin + url.pathname;
}

export async function buildSite(): Promise<void> {
  const bundled = await bundlePage();
  const { parts, sources } = bundled;
  const svg = readFileSync(join(web, "platform/page/icon.svg"), "utf8").replace(/\s*\n\s*/g, "");
  const page = assemblePage(
    {
      policy: policyFor(bundled),
      icon: `data:image/svg+xml,${encodeURIComponent(svg)}`,
      parts: [...parts, { name: "notices", kind: "text", content: noticesFor(sources) }],
    },
    { address: hostedAddress() },
  );
  const site = join(output, "site");
  rmSync(site, { recursive: true, force: true });
  mkdirSync(site, { recursive: true });
  const files = { "index.html": page, ...(await installableFiles(page, svg)) };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(site, name), content);
}
