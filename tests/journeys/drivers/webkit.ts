// Drives WebKitGTK through WebKitWebDriver, on a virtual screen. Its browser has no updates or telemetry to switch off.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { patience, until } from "../until.ts";

const keyCodes = { Control: "\uE009", Enter: "\uE007" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts the screen, the driver and the browser, and adds to `undo` how to stop each. */
async function startSession(executable, { folder, downloads, env }, undo) {
  const run = (command, options, settings) => {
    const child = spawn(command, options, { stdio: "ignore", ...settings });
    const exited = once(child, "exit");
    undo.push(() => child.kill() && exited);
    return child;
  };
  const screen = run("Xvfb", ["-displayfd", "3", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const display = (await text(screen.stdio[3])).trim();
  if (!display) throw new Error("Xvfb did not start.");

  writeFileSync(join(folder, "user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  const port = await freePort();
  run(executable, [`--port=${port}`], {
    env: {
      ...env,
      DISPLAY: `:${display}`,
      GDK_BACKEND: "x11",
      GIO_USE_PROXY_RESOLVER: "dummy",
      NO_AT_BRIDGE: "1",
      // The virtual screen has no GPU, and imitating one costs several times as much as drawing without it.
      WEBKIT_DISABLE_DMABUF_RENDERER: "1",
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
      XDG_CONFIG_HOME: folder,
      XDG_DATA_HOME: folder,
    },
  });

  const request = async (method, path, body) => {
    const options = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(2 * patience) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  };
  await until(() => request("GET", "/status"));
  const { sessionId, capabilities } = await request("POST", "/session", { capabilities: {} });
  const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  undo.push(() => send("DELETE", "").catch(() => {})); // A browser that has crashed has no session to end.
  return { send, version: capabilities.browserVersion };
}

export async function webkit(executable, profile) {
  const undo = [];
  const close = async () => {
    while (undo.length > 0) await undo.pop()();
  };
  try {
    const { send, version } = await startSession(executable, profile, undo);
    const driver = { ...commands(send), version, close };
    const [width, height] = await driver.evaluate(
      ({ width, height }) => [width + outerWidth - innerWidth, height + outerHeight - innerHeight],
      profile.viewport,
    );
    await send("POST", "/window/rect", { width, height });
    return driver;
  } catch (error) {
    await close();
    throw error;
  }
}

function commands(send) {
  const act = (type, actions) => send("POST", "/actions", { actions: [{ type, id: type, actions }] });
  const chord = (...keys) => [
    ...keys.map((key) => ({ type: "keyDown", value: keyCodes[key] ?? key })),
    ...keys.toReversed().map((key) => ({ type: "keyUp", value: keyCodes[key] ?? key })),
  ];
  return {
    open: (url) => send("POST", "/url", { url }),
    reload: () => send("POST", "/refresh", {}),
    evaluate: (script, ...args) => send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y, duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (typed) =>
      act(
        "key",
        [...typed].flatMap((character) => chord(character)),
      ),
    press: (...keys) => act("key", chord(...keys)),
    async pickFile(selector, path) {
      const [element] = Object.values(await send("POST", "/element", { using: "css selector", value: selector }));
      await send("POST", `/element/${element}/value`, { text: path });
    },
    screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
  };
}
