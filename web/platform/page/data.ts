// This copy's own data block.
import type { PageData } from "./assemble.ts";

function read(): PageData {
  try {
    return { ...JSON.parse(document.getElementById("page-data")?.textContent ?? "") };
  } catch {
    // Only a class page's block is long enough to come to harm, and an empty handout is reported as damaged.
    return { handout: "" };
  }
}

export const pageData: PageData = read();

export const isClassPage: boolean = pageData.handout !== undefined;

export const isHosted: boolean = /^https?:$/.test(location.protocol);

/** An address that a link can carry to another device, if there is one. */
export const hostedAddress: string | undefined = isHosted ? location.origin + location.pathname : pageData.address;
