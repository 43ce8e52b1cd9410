// How ./tests/run gets browsers and fonts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createMachine } from "./machine.ts";

const needChromium = 'need_chromium; echo "browser: $CHROMIUM"';

function bareMachine(t, userId) {
  const machine = createMachine(t);
  machine.tool("id", "", `echo ${userId}`);
  machine.tool("fc-list", "", "echo a font");
  machine.tool("node", "", 'echo "$HOME/playwright chrome"');
  machine.tool("npx", "", 'cp "$HOME/bin/id" "$HOME/playwright chrome"');
  machine.tool("apt-get", "", '[[ $* != *" chromium" ]] || cp "$HOME/bin/id" "$HOME/bin/chromium"');
  return machine;
}

test("a browser on PATH is used, unless it does not start", async (t) => {
  const machine = bareMachine(t, 0);
  machine.write("bin/chromium-browser", "#!/usr/bin/env bash\nexit 1");
  machine.tool("google-chrome", "150.0.0");
  const { output, calls } = await machine.shell(needChromium);
  assert.match(output, /browser: .*bin\/google-chrome/);
  assert.doesNotMatch(calls, /apt-get|npx/);
});

test("root gets it from apt", async (t) => {
  assert.match((await bareMachine(t, 0).shell(needChromium)).output, /browser: .*bin\/chromium/);
});

test("so does a user whose sudo needs no password", async (t) => {
  const machine = bareMachine(t, 1000);
  machine.tool("sudo", "", 'shift && "$@"');
  const { output, calls } = await machine.shell(needChromium);
  assert.match(calls, /sudo -n .*apt-get .*install/);
  assert.match(output, /browser: .*bin\/chromium/);
});

test("anyone else gets Playwright's, once", async (t) => {
  const machine = bareMachine(t, 1000);
  machine.tool("sudo", "", "exit 1");
  const { output, calls } = await machine.shell(needChromium);
  assert.match(output, /browser: .*playwright chrome/);
  assert.doesNotMatch(calls, /apt-get/);
  assert.doesNotMatch((await machine.shell(needChromium)).calls, /npx/);
});

test("when nothing works, the message says what to do", async (t) => {
  const machine = bareMachine(t, 1000);
  machine.tool("npx", "", "exit 1");
  const { status, output } = await machine.shell(needChromium);
  assert.equal(status, 1);
  assert.match(output, /Install Chromium or Chrome, or set CHROMIUM/);
});

test("a script with no font is mended by root, and mentioned to others", async (t) => {
  const withoutHindi = (userId) => {
    const machine = bareMachine(t, userId);
    machine.tool("fc-list", "", "[[ $1 == :lang=hi ]] || echo a font");
    return machine.shell(needChromium);
  };
  assert.match((await withoutHindi(0)).calls, /apt-get .*install .*fonts-noto-core/);
  assert.match((await withoutHindi(1000)).output, /browser: .*install the Noto fonts/s);
});

const needBrowsers = 'need_browsers; echo "skipped: [$skipped_browsers]"; env';

test("root gets Firefox and WebKit from apt, once", async (t) => {
  const machine = bareMachine(t, 0);
  machine.tool("chromium", "150.0.0");
  machine.tool(
    "apt-get",
    "",
    `for package; do case $package in
      firefox-esr) cp "$HOME/bin/id" "$HOME/bin/firefox-esr" ;;
      webkit2gtk-driver) cp "$HOME/bin/id" "$HOME/bin/WebKitWebDriver" ;;
      xvfb) cp "$HOME/bin/id" "$HOME/bin/Xvfb" ;;
    esac; done`,
  );
  const { status, output } = await machine.shell(`CI=true; ${needBrowsers}`);
  assert.equal(status, 0);
  assert.match(output, /skipped: \[\]/);
  assert.match(output, /^FIREFOX=.*bin\/firefox-esr$/m);
  assert.match(output, /^WEBKIT_DRIVER=.*bin\/WebKitWebDriver$/m);
  assert.doesNotMatch((await machine.shell(needBrowsers)).calls, /apt-get/);
});

test("browsers that cannot be had are named, and are an error only in CI", async (t) => {
  const machine = bareMachine(t, 1000);
  machine.tool("WebKitWebDriver", ""); // Of no use without Xvfb.
  const atHome = await machine.shell(needBrowsers);
  assert.equal(atHome.status, 0);
  assert.match(atHome.output, /skipped: \[Firefox, WebKit\]/);
  const inCi = await machine.shell(`CI=true; ${needBrowsers}`);
  assert.equal(inCi.status, 1);
  assert.match(inCi.output, /Firefox, WebKit.*all three/s);
});

test("the user's own browser is enough, and none is an error", async (t) => {
  const machine = bareMachine(t, 1000);
  machine.tool("npx", "", "exit 1");
  assert.equal((await machine.shell(needBrowsers)).status, 1);
  const { output } = await machine.shell(`FIREFOX=/my/firefox; ${needBrowsers}`);
  assert.match(output, /skipped: \[Chromium, WebKit\].*^FIREFOX=\/my\/firefox$/ms);
});
