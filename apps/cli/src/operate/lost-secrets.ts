import { unreadableSecrets } from "@slotwork/server/secrets";
import { plain, print } from "../output.ts";
import type { DataOptions } from "../serve/installation.ts";
import { withDatabase } from "./commands.ts";

/** Prints `done`, and then the secrets that this installation's key does not open. */
export async function reportWithLostSecrets(options: DataOptions, done: string): Promise<void> {
  const lost = await withDatabase(options, unreadableSecrets);
  print(done);
  if (lost.length === 0) return;
  print(
    [
      "These secrets were stored under another key:",
      ...lost.map((name) => `- ${plain(name)}`),
      "If you have that key, set SLOTWORK_SECRET to it, or put its secrets.json in the data folder and run `slotwork recover`.",
      "If not, enter each connection's and webhook's secret again, revoke the grants, and make each endpoint anew.",
    ].join("\n"),
  );
}
