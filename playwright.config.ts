import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const executablePath = execSync("command -v chromium || command -v chromium-browser || command -v google-chrome", {
  encoding: "utf8",
}).trim();

export default defineConfig({
  testDir: "tests/e2e",
  // These only stop a test that hangs.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: {
    launchOptions: { executablePath },
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
