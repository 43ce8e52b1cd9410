// Which folder may use which. `./tests/run lint` checks every import and #include against this table.

/**
 * A folder may use the lines below its own, never a line above, and never another folder on its own line.
 * `a/*` makes each folder in `a` a folder of its own, so that they may not use each other either.
 */
const layers = [
  "web/builder",
  "web/app  web/command",
  "web/home  web/teacher/*",
  "web/games", // The list of games, and the screens that choose from it.
  "web/games/*",
  "web/board  web/preview",
  "web/import  web/ui",
  "web/model  web/languages",
  "web/platform",
  "wasm",
  "core/terminal  core/worksheet  core/results",
  "core/progress",
  "core/session  core/daily",
  "core/hangman  core/scramble  core/spell",
  "core/game",
  "core/words",
  "core/text",
  "core/base",
].map((line) => line.split(/ +/));

/** The folder of the table that holds `file`, and the number of its line. */
function placeOf(file) {
  const [top, second, third] = file.split("/").slice(0, -1);
  const candidates = [
    ...(third ? [{ name: `${top}/${second}/*`, folder: `${top}/${second}/${third}` }] : []),
    ...[`${top}/${second}`, top].map((name) => ({ name, folder: name })),
  ];
  return candidates
    .map(({ name, folder }) => ({ folder, line: layers.findIndex((names) => names.includes(name)) }))
    .find(({ line }) => line >= 0);
}

/** Why the file `from` may not use the file `to`, or undefined if it may. */
export function objection(from, to) {
  const [user, used] = [placeOf(from), placeOf(to)];
  if (!user || !used) return `${user ? to : from} is in no layer`;
  if (used.line < user.line) return `${used.folder} is above ${user.folder}`;
  if (used.line === user.line && used.folder !== user.folder) return `${used.folder} is beside ${user.folder}`;
}
