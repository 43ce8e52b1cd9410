// A pretend machine for the set-up scripts: a checkout, a home, and a PATH of basic commands and stand-in tools.
// Every path holds a space. No real installer is on that PATH, so no test can reach the network or change the system.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";

const basics = `bash basename cat chmod cksum cp cut dirname env find getconf grep install mkdir mktemp mv nice
  readlink renice rm sed sleep sort tee touch tr`.split(/\s+/);

/** What only Linux has, and what takes its place on a Mac. */
const extras = { Linux: ["flock", "sha256sum"], Darwin: ["perl", "shasum"] };

/** Stands in for a BSD tool: refuses GNU's options, and otherwise runs the real one. */
const bsd = (name, refused) => `#!${locate("bash")}
for option; do case $option in --?* | ${refused}) echo "${name}: illegal option $option" >&2 && exit 64 ;; esac; done
exec ${locate(name)} "$@"
`;
const gnuOptions = { grep: "-P", install: "-D | -T", readlink: "-[fem]", sed: "-i* | -[rz]", sort: "-V" };

/** Takes from this Bash what it can of that which came after 3.2. */
const oldBash = "BASH_COMPAT=3.2; enable -n mapfile readarray 2>/dev/null; unset BASHPID EPOCHSECONDS";

const located = {};

/** The real command's path, or "" if it is not installed. */
export function locate(name) {
  located[name] ??= spawnSync("bash", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim();
  return located[name];
}

/** A script that answers --version, and otherwise logs its call as "OWNER NAME ARGUMENTS" and runs `body`. */
const standIn = (owner, name, version, body = "") => `#!/usr/bin/env bash
[[ $1 == --version ]] && echo "${name} ${version}" && exit
echo "${owner} ${name} $*" >>"$HOME/calls"
${body}
`;

const bodies = {
  cmake: `[[ $1 == --build ]] && mkdir -p "$2/bin" && touch "$2/bin/unsolved"
    while (($#)); do [[ $1 == -B ]] && mkdir -p "$2"; shift; done`,
  emcmake: 'exec "$@"',
  npm: "[[ $1 != ci ]] || mkdir -p node_modules",
  // Fails on a program that includes the header named by $LACKING.
  "c++": '! grep -q "has_include(<$LACKING>)"',
};

export const goodTools = {
  emcc: "4.0.9",
  emcmake: "",
  cmake: "3.25.1",
  ninja: "1.11.1",
  node: "20.20.2",
  npm: "11.0.0",
  "c++": "12.2.0",
};

/** Stands in for micromamba, mamba and conda: "installs" by copying the folder of pinned stand-ins. */
export const installer = (name, after = "") =>
  standIn("own", name, "2.9.0", `[[ ! -e $5 ]] && cp -r "$HOME/pinned" "$5" || exit 1\n${after}`);

export function createMachine(t, tools = {}, system = "Linux x86_64") {
  const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "unsolved home ")));
  t.after(() => fs.rmSync(home, { recursive: true }));

  const machine = {
    checkout: "my checkout",
    // Overridden by the tests that start a server. Nothing may fall through to the real address.
    env: { HOME: home, PATH: join(home, "bin"), UNSOLVED_MICROMAMBA_URL: `file://${home}/absent` },
    path: (...parts) => join(home, ...parts),
    exists: (file) => fs.existsSync(join(home, file)),
    write(file, content) {
      fs.mkdirSync(dirname(join(home, file)), { recursive: true });
      fs.writeFileSync(join(home, file), content, { mode: 0o755 });
    },
    link: (name) => fs.symlinkSync(locate(name), join(home, "bin", name)),
    tool: (name, version, body = bodies[name]) => machine.write(`bin/${name}`, standIn("own", name, version, body)),

    start(file, ...args) {
      machine.write("calls", "");
      const child = spawn(file, args, {
        cwd: home,
        env: machine.env,
        detached: true,
        stdio: ["ignore", "pipe", "pipe"],
      });
      const result = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]).then(
        ([[status], out, err]) => ({ status, output: out + err, calls: fs.readFileSync(join(home, "calls"), "utf8") }),
      );
      return { child, result };
    },
    run: (script, ...args) => machine.start(join(home, machine.checkout, script), ...args).result,
    /** Runs shell code with the set-up's functions loaded. */
    shell: (code) =>
      machine.start("bash", "-c", `source "${machine.checkout}/wasm/toolchain/setup.sh"\n${code}`).result,
  };

  for (const file of ["web/play", "tests/run", ".ci/run", "wasm/toolchain"]) {
    fs.cpSync(join(import.meta.dirname, "../..", file), machine.path(machine.checkout, file), { recursive: true });
  }
  machine.write(`${machine.checkout}/web/package-lock.json`, "{}");
  for (const name of ["emcc", "emcmake", "cmake", "ninja", "node", "npm", "clang++"]) {
    machine.write(`pinned/bin/${name}`, standIn("pinned", name, "99.0.0", bodies[name]));
  }
  machine.write("pinned/bin/clang.cfg", "--sysroot=/some where\n");
  fs.mkdirSync(machine.path("bin"));
  const isMac = system.startsWith("Darwin");
  // The tests themselves may be running on a Mac.
  const own = isMac || !locate("flock") ? extras.Darwin : extras.Linux;
  for (const name of [...basics, ...own]) {
    if (isMac && gnuOptions[name]) machine.write(`bin/${name}`, bsd(name, gnuOptions[name]));
    else machine.link(name);
  }
  machine.write("bin/uname", `#!/usr/bin/env bash\necho ${system}`);
  if (isMac) {
    machine.write("old bash", oldBash);
    machine.env.BASH_ENV = machine.path("old bash");
    machine.tool("open", "");
  }
  for (const [name, version] of Object.entries(tools)) machine.tool(name, version);
  return machine;
}
