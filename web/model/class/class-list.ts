// Reads the names of a class as a teacher pastes them: from a register, a spreadsheet or an email.

export const mostNames = 1000;

/** Room for that many rows of a wide spreadsheet. */
export const longestClassList = 500 * mostNames;

const longestName = 100;

/** The words of a header row, in the interface's languages. */
const headerWord =
  /^(no|nr|id|e-?mail|(first|last|given|family|full|sur|fore)?(names?)?|pupils?|students?|class|list|nombres?|apellidos?|alumn[oa]s?|(pré)?noms?|élèves?|(vor|nach)name|schüler|(sobre)?nomes?|alun[oa]s?|الاسم|اسم|الطالب)$/iu;

const isHeader = (name: string): boolean =>
  name.endsWith(":") || name.split(/[\s.,_/]+/).every((word) => headerWord.test(word));

/** Without its quotes, and its number or bullet. */
const tidy = (cell: string): string =>
  cell
    .split(/\s+/)
    .filter(Boolean)
    .join(" ")
    .replaceAll('"', "")
    .replace(/^(\P{L}*[a-z]\) |\P{L}+)/u, "")
    .trim();

/** A cell such as `4B` is a class, and one such as `F` is no name either. */
const cellsOf = (line: string, separator: RegExp): string[] =>
  line
    .split(separator)
    .filter((cell) => !/^\W*(\d+[a-z]?|[a-z])\W*$/i.test(cell) || /[^\0-\x7f]/.test(cell))
    .map(tidy)
    .filter(Boolean);

function namesInLine(line: string, isOnlyLine: boolean): string[] {
  // A spreadsheet's first two cells are the two halves of a name, unless the first is a whole "Last, First".
  const [first = "", second = ""] = cellsOf(
    line.replace(/[^\s,;]+/g, (word) => (word.includes("@") ? "" : word)),
    /[\t;]/,
  );
  const parts = cellsOf(first, /[,،]/);
  if (parts.length < 2) return [`${parts[0] ?? ""} ${second}`.trim()];
  const suffixes = parts.filter((part) => /^([js]r\.?|i{2,3})$/i.test(part));
  const names = parts.filter((part) => !suffixes.includes(part));
  const areWhole = names.length > 2 || (isOnlyLine && names.every((name) => name.includes(" ")));
  return areWhole ? names : [[...names.reverse(), ...suffixes].join(" ")];
}

/** One name a line, where "Lee, Sam" is Sam Lee. One line may also hold them all. Undefined if there are too many. */
export function namesIn(text: string): string[] | undefined {
  if (text.length > longestClassList) return undefined;
  const lines = text.trim().split(/[\r\n]/.test(text.trim()) ? /[\r\n]+/ : ";");
  const names = lines.flatMap((line) => namesInLine(line, lines.length === 1)).filter(Boolean);
  const firstName = names.findIndex((name) => !isHeader(name));
  if (names.length - firstName > mostNames) return undefined;
  return firstName < 0 ? [] : names.slice(firstName).map((name) => name.slice(0, longestName));
}
