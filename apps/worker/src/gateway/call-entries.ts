// Each call to an endpoint has one entry in the call log, whatever becomes of it.

import type { JsonObject } from "@slotwork/core/common";
import { isSlotworkError, nestsTooDeep } from "@slotwork/core/common";
import { builtinSignature } from "@slotwork/core/signature";
import type { Verdict } from "@slotwork/core/visibility";
import type { LoggedCall } from "@slotwork/server/calls";
import { markLoggedCall, settleLoggedCall } from "@slotwork/server/calls";
import { loggedVerdict } from "../tools/record-call.ts";
import type { GatewayClient } from "./client.ts";

export type Entry = Omit<LoggedCall, "outcome">;

export function entryOf({ actor, context }: GatewayClient, tool: string, sent: JsonObject): Entry {
  const { teamId, email: caller, apiKeyId } = actor;
  const stored = nestsTooDeep(sent) ? null : sent;
  return {
    teamId,
    context: context.name,
    caller,
    apiKeyId,
    tool,
    stored,
    viaEndpoint: true,
    hiddenAttempts: 0,
    durationMs: 0,
  };
}

/** A write is on record before it goes out, as "unknown" until its result is. Gives the entry's id. */
export function logWrite({ services }: GatewayClient, entry: Entry, verdict: Verdict): Promise<string> {
  return services.updates.logCallNow({ ...entry, ...loggedVerdict(verdict, entry.stored), outcome: "unknown" });
}

/** Starts the run that goes on with a call. The run fills in the entry when it ends. */
export async function handToRun(
  client: GatewayClient,
  entry: Entry,
  verdict: Verdict,
  start: (logEntry: string) => Promise<{ id: string }>,
  earlierId?: string,
): Promise<string> {
  const { db, updates } = client.services;
  const waiting = { ...entry, ...loggedVerdict(verdict, entry.stored), outcome: "waiting" as const };
  if (earlierId) await settleLoggedCall(db, earlierId, waiting);
  const id = earlierId ?? (await updates.logCallNow(waiting));
  try {
    const run = await start(id);
    await markLoggedCall(db, { teamId: entry.teamId, id, runId: run.id, outcome: "waiting" }, true);
    return run.id;
  } catch (error) {
    updates.logCall({ ...waiting, outcome: "error", reason: isSlotworkError(error) ? error.message : undefined }, id);
    throw error;
  }
}

/** The client is told only that there is no such tool. The log says which one it meant, and why it is not served. */
export function logUnserved(client: GatewayClient, name: string, sent: JsonObject): void {
  const { catalog, config, services } = client;
  const withheld = catalog.withheld.get(name);
  const unlisted = config.published.has(name)
    ? `graph/${name}`
    : (builtinSignature(name)?.id ??
      config.connections
        .map((connection) => `${connection.name}/${name.slice(connection.name.length + 1)}`)
        .find((id) => id.replace("/", "_") === name && config.connectionTools.has(id)));
  const renamed = [...catalog.byName.values()].find(({ declared }) => declared.id === unlisted)?.declared.name;
  const reason = renamed ? `Its name here is "${renamed}".` : "It is not on the context's list.";
  const call: LoggedCall = {
    ...entryOf(client, withheld?.id ?? unlisted ?? name, sent),
    outcome: "rejected",
    reason: withheld?.message ?? (unlisted ? reason : "The team has no such tool."),
  };
  services.updates.logCall(call);
  services.traces?.addCall({ ...call, isUnknownTool: !withheld && !unlisted });
}
