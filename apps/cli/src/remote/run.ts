import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { JsonObject } from "@slotwork/core/common";
import { isSlotworkError } from "@slotwork/core/common";
import { connectPath, REHEARSAL_NOTE } from "@slotwork/core/connection";
import type { StoredEvent } from "@slotwork/core/run";
import { describeNeededGrant, hasEnded } from "@slotwork/core/run";
import { filesOf, textOf } from "@slotwork/core/template";
import type { RunView } from "@slotwork/server/runs";
import { readGraphFile } from "../offline/graph-commands.ts";
import { print, Unsuccessful, warn } from "../output.ts";
import { Api } from "./api.ts";
import { askForValues, stopAsking } from "./ask.ts";
import { inputsOf } from "./values.ts";

/** How soon a pause, or another person's answer, is noticed. */
const LOOK_SECONDS = 1;

export interface RunCommandOptions {
  set?: string[];
  context?: string;
  out: string;
}

/** Imports the file, unless the team already has this very graph. */
export async function uploadGraph(
  api: Api,
  file: string,
  set: string[] | undefined,
): Promise<{ graphId: string; inputs: JsonObject }> {
  const { source, document } = readGraphFile(file);
  const inputs = inputsOf(document, set);
  const { id, warnings } = await api.mutate<{ id: string; warnings: string[] }>("graphs.import", {
    document: source,
    reuse: true,
  });
  warnings.forEach(warn);
  return { graphId: id, inputs };
}

async function followToEnd(api: Api, id: string): Promise<RunView> {
  const handled = new Set<string>();
  for (;;) {
    const nextLook = Date.now() + LOOK_SECONDS * 1000;
    const view = await api.read<RunView>("runs.get", { id, steps: false, waitSeconds: LOOK_SECONDS });
    if (hasEnded(view.status)) return view;
    if (view.pause && !handled.has(view.pause.until)) {
      handled.add(view.pause.until);
      warn(
        `The connection "${view.pause.connection}" has asked for a pause until ${new Date(view.pause.until).toLocaleTimeString()}.`,
      );
    }
    const asked = view.requests.filter((open) => !handled.has(open.id));
    // The server does not wait while a request is open, and one of release 0.1.0 never does.
    if (asked.length === 0) await sleep(Math.max(0, nextLook - Date.now()));
    for (const request of asked) {
      handled.add(request.id);
      if (request.kind !== "parameters") {
        warn(`The call to ${request.tool} waits for a person's decision: ${api.url}/runs/${id}`);
        continue;
      }
      if (request.connect) {
        warn(
          `${describeNeededGrant(request.connect)} The run waits for that: ${api.url}${connectPath(request.connect.connectionId)}`,
        );
        continue;
      }
      if (request.question) warn(textOf(request.question));
      await api
        .mutate("runs.answer", { requestId: request.id, values: await askForValues(request.fields) })
        .catch((error: unknown) => {
          if (!isSlotworkError(error) || error.code !== "conflict") throw error;
          warn(error.message);
        });
    }
  }
}

/** All that the run's trace warns of, each once. */
async function warningsOf(api: Api, id: string): Promise<Set<string>> {
  const warnings = new Set<string>();
  for (let [afterSeq, hasMore] = [0, true]; hasMore; ) {
    const part = await api.read<{ events: StoredEvent[]; hasMore: boolean }>("runs.progress", {
      id,
      afterSeq,
      largestValue: 0,
    });
    for (const { event } of part.events) {
      const found = "warnings" in event ? event.warnings : "warning" in event ? [event.warning] : [];
      for (const warning of found ?? []) if (warning) warnings.add(warning);
    }
    [afterSeq, hasMore] = [part.events.at(-1)?.seq ?? afterSeq, part.hasMore];
  }
  return warnings;
}

export async function run(file: string, { set, context, out }: RunCommandOptions): Promise<void> {
  const api = new Api();
  const { id } = await api.mutate<{ id: string }>("runs.start", {
    ...(await uploadGraph(api, file, set)),
    version: "draft",
    context,
  });
  const { output, error, rehearsed } = await followToEnd(api, id)
    .catch(async (failure: unknown) => {
      // Nobody else knows of this run, so it is not left waiting in the inbox.
      await api.mutate("runs.cancel", { id }).catch(() => {});
      throw failure;
    })
    .finally(stopAsking);
  for (const warning of await warningsOf(api, id)) warn(warning);
  if (!output) throw new Unsuccessful(`${error?.message ?? "The run was cancelled."}\n${api.url}/runs/${id}`);
  if (rehearsed) warn(`${REHEARSAL_NOTE} Add one at ${api.url}/connections`);
  print(output.text);
  for (const { id: fileId, name } of filesOf(output.parts)) {
    const target = path.join(out, `${fileId.slice(0, 8)}-${path.basename(name)}`);
    mkdirSync(out, { recursive: true });
    writeFileSync(target, await api.download(`/api/files/${fileId}`));
    warn(`Saved ${target}`);
  }
}
