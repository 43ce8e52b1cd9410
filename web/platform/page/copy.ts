// Makes a copy of the page from its own inert parts, never from what has been drawn.
import { assemblePage, type Part } from "./assemble.ts";
import { hostedAddress } from "./data.ts";

function partFrom(element: HTMLElement): Part {
  const kind = element instanceof HTMLStyleElement ? "style" : element.hasAttribute("type") ? "text" : "script";
  return { name: element.dataset.part ?? "", kind, content: element.textContent };
}

/** With a handout, it is a class page. */
export async function copyOfPage(handout?: string, title?: string): Promise<string> {
  if (document.readyState === "loading") await new Promise((resume) => addEventListener("DOMContentLoaded", resume));
  const attribute = (selector: string, name: string): string =>
    document.querySelector(selector)?.getAttribute(name) ?? "";
  return assemblePage(
    {
      policy: attribute("meta[http-equiv=Content-Security-Policy]", "content"),
      icon: attribute("link[rel=icon]", "href"),
      parts: Array.from(document.querySelectorAll<HTMLElement>("[data-part]"), partFrom),
    },
    { address: hostedAddress, handout },
    title,
  );
}
