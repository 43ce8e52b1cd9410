// Names for files that any file system will take, and that differ even where capitals do not count.
import { basename } from "node:path";
import { withoutBidiControls } from "../platform/bidi.ts";
import type { Input } from "./inputs.ts";

/** With a number and an ending, it stays inside the 255 bytes of a name, and leaves room in Windows' 260 for a path. */
const mostBytes = 150;

/** Windows keeps these for devices, whatever ending follows. */
const device = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³])(?= *(\.|$))/i;

/** The middle goes, since the end often says which week or group it is. */
function shortened(name: string): string {
  if (Buffer.byteLength(name) <= mostBytes) return name;
  const bytes = Buffer.from(name);
  return `${bytes.subarray(0, mostBytes - 53)}...${bytes.subarray(-50)}`.replaceAll("\uFFFD", "");
}

export function safeName(wish: string): string {
  const plain = withoutBidiControls(wish)
    .normalize()
    .replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\s\\/:*?"<>|]+/gu, " ");
  // A leading dot would hide the file, and a leading dash would make it an option to other commands.
  const trimmed = shortened(plain).replace(/^[ .~-]+|[ .]+$/g, "");
  return trimmed.replace(device, "$&_") || "list";
}

const folded = (name: string): string => name.normalize("NFD").toUpperCase().toLowerCase();

/** Gives a function that hands out each name once: `Week 1`, then `Week 1 (2)`. */
export function numberer(): (name: string, isFree?: (name: string) => boolean) => string {
  const taken = new Set<string>();
  return (name, isFree = () => true) => {
    let unique = name;
    for (let n = 2; taken.has(folded(unique)) || !isFree(unique); n++) unique = `${name} (${n})`;
    taken.add(folded(unique));
    return unique;
  };
}

export interface Named extends Input {
  /** The same wherever its folder is, and whichever format it is saved in. The keys of its lists are made from it. */
  id: string;
  /** What its page should be called. */
  name: string;
}

/** A name that is used in several folders gets them in front: `Year 3 - Week 1`. */
export function named(inputs: readonly Input[]): Named[] {
  const stemOf = ({ path }: Input): string => basename(path).replace(/(?<=.)\.\w+$/, "");
  const places = new Map<string, Set<string>>();
  for (const input of inputs) {
    const stem = folded(stemOf(input));
    places.set(stem, (places.get(stem) ?? new Set<string>()).add(input.folders.join("/")));
  }
  // A file that cannot be read has its turn too, so that its namesake does not take over its page and its key.
  const [uniqueId, uniqueName] = [numberer(), numberer()];
  return inputs.map((input) => {
    const stem = stemOf(input);
    const steps = [...input.folders, stem];
    const name = places.get(folded(stem))?.size === 1 ? stem : steps.join(" - ");
    // macOS writes an accent in a name as a character of its own.
    return { ...input, id: uniqueId(steps.join("/").normalize()), name: uniqueName(safeName(name)) };
  });
}
