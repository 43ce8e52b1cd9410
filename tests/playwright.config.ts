import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "browser",
  outputDir: `${process.env.UNSOLVED_OUT_DIR ?? "../build"}/browser-results`,
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // Generous, since they only decide how long a failure takes to show.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 15_000,
    locale: "en-GB",
    reducedMotion: "reduce",
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
