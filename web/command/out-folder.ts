// The folder that the pages go to.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { numberer, safeName } from "./names.ts";
import { ownKindOf } from "./own-work.ts";
import { causeOf, warn } from "./terminal.ts";

/** The same by any link to a file, and in any capitals where they do not count. Undefined if there is none. */
function identityOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev} ${ino}`;
}

/** Makes the folder, or throws. */
export function openOutFolder(folder: string, inputs: readonly string[]) {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new Error(`Cannot make the folder ${folder}: ${causeOf(error)}`);
  }
  const inUse = new Set(inputs.flatMap((path) => identityOf(path) ?? []));
  const unique = numberer();

  const isFromEarlierRun = (name: string): boolean =>
    !!ownKindOf(join(folder, name)) && !inUse.has(identityOf(join(folder, name)) ?? "");

  const mayWrite = (name: string): boolean => !existsSync(join(folder, name)) || isFromEarlierRun(name);

  return {
    /** A name like the wish. With any of these endings it is unused, or an earlier run's file that is not an input. */
    claim: (wish: string, endings: readonly string[]): string =>
      unique(safeName(wish), (name) => {
        const inTheWay = endings.map((ending) => name + ending).find((file) => !mayWrite(file));
        if (inTheWay) warn(`${join(folder, inTheWay)} is left as it is, so the new file has a number.`);
        return !inTheWay;
      }),

    /** By renaming, so that a server never sends half a page, and a link of that name is replaced and not followed. */
    write(name: string, content: string | Uint8Array): void {
      const [path, unfinished] = [join(folder, name), join(folder, `.unsolved-pages-${process.pid}`)];
      try {
        rmSync(unfinished, { force: true });
        writeFileSync(unfinished, content, { flag: "wx" });
        renameSync(unfinished, path);
      } catch (error) {
        rmSync(unfinished, { force: true });
        throw new Error(`Cannot write ${path}: ${causeOf(error)}`);
      }
      inUse.add(identityOf(path) ?? "");
    },

    /** What earlier runs wrote, and this one has neither read nor replaced. */
    leftOver: (): string[] => readdirSync(folder).filter(isFromEarlierRun).sort(),
  };
}

export type OutFolder = ReturnType<typeof openOutFolder>;
