// Reads the command line.
import { parseArgs } from "node:util";
import { safeParse } from "valibot";
import { encodings } from "../import/source.ts";
import { defaultPreset, type PresetName, presetNames } from "../model/handout/presets.ts";
import { languageSchema } from "../model/lists/list.ts";

export const help = `Usage: unsolved-pages build FILE_OR_FOLDER... --out DIR [OPTION]...

Makes a class page of each word list, and an index.html that links them all.
It reads text, CSV, .xlsx, Quizlet, Anki, KVTML, class pages and backups.
Folders are searched with their subfolders.

  --out DIR         Where the pages go. They replace those of an earlier run,
                    but never an input or any other file
  --preset NAME     ${presetNames.join(", ")} (default: ${defaultPreset})
  --lang TAG        The language of the words, such as fr or pt-BR
                    (default: the file's own, its script's, or en)
  --split           A list for each group, heading or sheet of a file
  --scorm           Also a SCORM 1.2 zip of each page, for an LMS
  --url ADDRESS     Where Unsolved is hosted, so that pupils hand in a link
  --encoding NAME   For the files that are not Unicode, such as windows-1252
  -h, --help        This text
  -v, --version     The version

A list is known by its file's path inside the folder that you name. Keep that
when you correct it, and pupils' games and class results carry on.

Exit status: 0 if every file was built, 1 if not, 2 for a wrong command line.`;

export interface Options {
  inputs: string[];
  out: string;
  preset: PresetName;
  language?: string;
  encoding?: string;
  address?: string;
  split: boolean;
  scorm: boolean;
}

export class UsageError extends Error {}

function refuse(message: string): never {
  throw new UsageError(message);
}

function parse(args: string[]) {
  const [text, flag] = [{ type: "string" }, { type: "boolean", default: false }] as const;
  const options = {
    ...{ out: text, preset: text, lang: text, url: text, encoding: text, split: flag, scorm: flag },
    ...({ help: { ...flag, short: "h" }, version: { ...flag, short: "v" } } as const),
  };
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node's first sentence names the fault. The rest is about arguments that begin with a dash.
    return refuse(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

const presetFrom = (name: string): PresetName =>
  presetNames.find((known) => known === name) ?? refuse(`--preset must be one of ${presetNames.join(", ")}: ${name}`);

function languageFrom(written: string): string {
  const { success, output } = safeParse(languageSchema, written);
  if (!success) refuse(`--lang must be a language tag, such as fr or pt-BR: ${written}`);
  return new Intl.Locale(output).baseName;
}

function encodingFrom(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return refuse(`--encoding must be a name such as ${encodings.map(([name]) => name).join(", ")}: ${label}`);
  }
}

/** Without a password, query or fragment, since a link adds its own. */
function addressFrom(written: string): string {
  const url = /^https?:\/\//i.test(written) && URL.canParse(written) ? new URL(written) : undefined;
  return url
    ? url.origin + url.pathname
    : refuse(`--url must be an address that starts with https:// or http://: ${written}`);
}

const ifGiven = <T>(value: string | undefined, read: (value: string) => T): T | undefined =>
  value === undefined ? undefined : read(value);

/** Throws a UsageError. */
export function readOptions(args: string[]): Options | "help" | "version" {
  const { values, positionals } = parse(args);
  const [command, ...inputs] = positionals;
  if (values.help) return "help";
  if (values.version) return "version";
  if (command !== "build") refuse("The command is: unsolved-pages build FILE_OR_FOLDER... --out DIR");
  if (inputs.length === 0 || inputs.includes("")) refuse("Name the files or folders that hold the word lists.");
  return {
    inputs,
    out: values.out || refuse("Name the folder for the pages with --out DIR."),
    preset: presetFrom(values.preset ?? defaultPreset),
    language: ifGiven(values.lang, languageFrom),
    encoding: ifGiven(values.encoding, encodingFrom),
    address: ifGiven(values.url, addressFrom),
    split: values.split,
    scorm: values.scorm,
  };
}
