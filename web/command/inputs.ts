// Finds the files to read, in an order that no locale or file system changes.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Options } from "./options.ts";
import { ownKindOf } from "./own-work.ts";
import { causeOf } from "./terminal.ts";

export interface Input {
  /** As the user would write it. */
  path: string;
  /** Those that lead to it from the folder that the user named, which is among them only if they named several. */
  folders: string[];
  /** Why it cannot be read, if that is known already. */
  problem?: string;
}

/** Hidden files, editors' locks and copies, and what Windows and macOS leave in folders and zips. */
const clutter =
  /^(\.|~\$|#.*#$|(thumbs\.db|desktop\.ini|__macosx|icon\r|\$recycle\.bin|system volume information)$)|~$/i;

/** Week 2 comes before Week 10. */
const collator = new Intl.Collator("en", { numeric: true });
const byName = (a: string, b: string): number => collator.compare(a, b) || (a < b ? -1 : 1);

function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** Each file once, however many names or links lead to it. */
export function findInputs({ inputs, out }: Options): Input[] {
  const found: Input[] = [];
  const seen = new Set<string>();
  const realOut = realPathOf(out);

  function search(folder: string, folders: string[]): void {
    const isOut = realPathOf(folder) === realOut;
    const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !clutter.test(name));
    // Links come last, so that a second way to a file does not change what it is known by.
    entries.sort((a, b) => Number(a.isSymbolicLink()) - Number(b.isSymbolicLink()) || byName(a.name, b.name));
    for (const { name } of entries) {
      // Elsewhere, an earlier run's pages are class pages like any other, and only their index and zips are passed over.
      const kind = ownKindOf(join(folder, name));
      if (!kind || (kind === "page" && !isOut)) visit(join(folder, name), folders, [...folders, name]);
    }
  }

  function visit(path: string, folders: string[], foldersInside: string[]): void {
    try {
      const stats = statSync(path);
      if (!stats.isFile() && !stats.isDirectory()) throw new Error("This is neither a file nor a folder.");
      const real = realpathSync.native(path);
      if (seen.has(real)) return;
      seen.add(real);
      if (stats.isDirectory()) search(path, foldersInside);
      else found.push({ path, folders });
    } catch (error) {
      const problem = path.includes("\uFFFD") ? "Its name is not in UTF-8. Rename it." : causeOf(error);
      found.push({ path, folders, problem });
    }
  }

  const isFolder = (path: string): boolean => !!realPathOf(path) && statSync(path).isDirectory();
  const hasSeveralFolders = new Set(inputs.filter(isFolder).map(realPathOf)).size > 1;
  const parentOf = (path: string): string => dirname(resolve(path));
  const parents = new Map<string, Set<string>>();
  for (const path of inputs)
    parents.set(basename(path), (parents.get(basename(path)) ?? new Set<string>()).add(parentOf(path)));
  for (const path of inputs) {
    // As in Year3/week1.txt Year4/week1.txt, where only the folder tells them apart.
    const hasNamesake = parents.get(basename(path))?.size !== 1;
    visit(path, hasNamesake ? [basename(parentOf(path))] : [], hasSeveralFolders ? [basename(resolve(path))] : []);
  }
  return found;
}
