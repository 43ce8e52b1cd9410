// Drives Chromium and Firefox through Puppeteer.
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { patience } from "../until.ts";

async function start({ folder, viewport, env }, options) {
  const browser = await puppeteer.launch({
    userDataDir: join(folder, "profile"),
    defaultViewport: viewport,
    timeout: 2 * patience,
    env,
    ...options,
  });
  const page = (await browser.pages())[0] ?? (await browser.newPage());
  // Firefox's first tab would follow its window, where a bar appears a moment later and moves every control.
  await page.setViewport(viewport);
  page.setDefaultTimeout(patience);
  return {
    version: (await browser.version()).split("/").at(-1),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    async press(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    pickFile: async (selector, path) => (await page.$(selector)).uploadFile(path),
    screenshot: () => page.screenshot(),
    pdf: async (format) => Buffer.from(await page.pdf({ format })),
    close: () => browser.close(),
  };
}

export const chromium = (executablePath, profile) =>
  start(profile, {
    executablePath,
    downloadBehavior: { policy: "allow", downloadPath: profile.downloads },
    args: [
      "--no-sandbox", // The sandbox does not start for root, or in most containers.
      "--blink-settings=primaryPointerType=4,primaryHoverType=2", // A mouse, which a headless browser lacks.
      "--disable-background-networking",
      "--disable-breakpad",
      "--disable-component-update",
      "--disable-domain-reliability",
      "--disable-sync",
      "--no-pings",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });

export const firefox = (executablePath, profile) =>
  start(profile, {
    executablePath,
    browser: "firefox",
    // Puppeteer's own preferences already stop updates, Safe Browsing, remote settings and health reports.
    extraPrefsFirefox: {
      "app.normandy.enabled": false,
      "browser.download.alwaysOpenPanel": false,
      "browser.download.dir": profile.downloads,
      "browser.download.folderList": 2,
      "browser.region.network.url": "",
      "datareporting.usage.uploadEnabled": false,
      "dom.ipc.processPrelaunch.enabled": false, // Spare processes, which one tab never uses.
      "dom.push.connection.enabled": false,
      "extensions.systemAddon.update.enabled": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "toolkit.telemetry.unified": false,
      "ui.primaryPointerCapabilities": 6, // A mouse, which a headless browser lacks.
    },
  });
