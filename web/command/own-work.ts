// Marks what the command writes, so that a later run does not take it for a word list.
import { closeSync, openSync, readSync, statSync } from "node:fs";

const marks = { page: "<!-- A page by unsolved-pages -->\n", index: "<!-- An index by unsolved-pages -->\n" };

export const marked = (html: string, kind: keyof typeof marks): string => html + marks[kind];

/** Enough for a mark, or for the names at the end of an LMS package. */
const endBytes = 256;

/** Empty if it is not a file that can be read. */
function endOf(path: string): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return "";
    const [file, end] = [openSync(path, "r"), Buffer.alloc(endBytes)];
    const length = readSync(file, end, 0, endBytes, Math.max(0, stats.size - endBytes));
    closeSync(file);
    return end.toString("latin1", 0, length);
  } catch {
    return "";
  }
}

/** Which kind of the command's files this is, if any. */
export function ownKindOf(path: string): "page" | "index" | "zip" | undefined {
  if (path.endsWith(".zip")) {
    const isBesidePage = ownKindOf(path.replace(/zip$/, "html")) === "page";
    return isBesidePage && endOf(path).includes("imsmanifest.xml") ? "zip" : undefined;
  }
  const end = path.endsWith(".html") ? endOf(path) : "";
  return (["page", "index"] as const).find((kind) => end.endsWith(marks[kind]));
}
