// Files of results, and how to tell them from files of words.
import { resultsIn } from "../results/find.ts";

/** Enough for the headers of an email, or for a few files that came along by mistake. */
const bytesLookedAt = 2 ** 17;
const filesLookedAt = 10;

/** Results are ASCII, so without its nulls a file that was saved as UTF-16 reads the same. */
export const textOf = async (file: Blob): Promise<string> => (await file.text()).replaceAll("\0", "");

/** A backup or a class page never counts, whatever is in it. */
export async function holdResults(files: readonly File[]): Promise<boolean> {
  for (const file of files.filter(({ name }) => !/\.(json|html?)$/i.test(name)).slice(0, filesLookedAt)) {
    const { results, unreadable } = await resultsIn(await textOf(file.slice(0, bytesLookedAt)).catch(() => ""));
    if (results.length + unreadable.length > 0) return true;
  }
  return false;
}
