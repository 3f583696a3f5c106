// npm runs this when it packs the project or installs it from Git, and both need the build.
// pnpm runs it too, in the install that the build itself begins with.
import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // npm passes its own options on, and one such as --dry-run or --global must not reach the build.
  const env = { ...process.env, CI: "true", npm_config_dry_run: "", npm_config_global: "", npm_config_json: "" };
  execSync("npm run -s build && node scripts/write-api-types.js", { env, stdio: ["ignore", 2, 2] });
}
