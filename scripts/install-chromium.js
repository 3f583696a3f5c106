// The browser tests use the Chromium on the PATH. This installs the system's package if there is none.
import { execSync, spawnSync } from "node:child_process";

const has = (program) => spawnSync(program, ["--version"]).status === 0;

if (!["chromium", "chromium-browser", "google-chrome"].some(has)) {
  if (!has("apt-get")) throw new Error("Install Chromium, and put it on the PATH.");
  const sudo = process.getuid() === 0 ? "" : "sudo ";
  execSync(`${sudo}apt-get update -qq && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium`, {
    stdio: ["ignore", "ignore", "inherit"],
  });
}
