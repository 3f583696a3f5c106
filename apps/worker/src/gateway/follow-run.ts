import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
} from "@modelcontextprotocol/server";
import type { JsonObject } from "@slotwork/core/common";
import { isSlotworkError } from "@slotwork/core/common";
import { REHEARSAL_NOTE } from "@slotwork/core/connection";
import { hasEnded, neededGrantOf } from "@slotwork/core/run";
import { elicitationOfFields } from "@slotwork/core/signature";
import { textOf } from "@slotwork/core/template";
import type { Database } from "@slotwork/db/client";
import type { AuthorizedRun } from "@slotwork/server/access";
import { authorizeMcpRun } from "@slotwork/server/access";
import type { LoggedCall } from "@slotwork/server/calls";
import type { RunView } from "@slotwork/server/runs";
import { answerRequest, readEventPart, readEvents, viewOfRun } from "@slotwork/server/runs";
import { mcpResultOfParts, mcpText } from "../tools/mcp-content.ts";
import { RUN_RESULT_TOOL } from "./catalog.ts";
import type { GatewayClient, McpRequest } from "./client.ts";
import { outsideCallerOf, PATIENCE_MS } from "./client.ts";
import { offersForms, onGivenUp, questionId, takesOlderForms } from "./older-clients.ts";

/** How long an older client's user has for a question, before the client gets a link. */
const QUESTION_MS = 600_000;

/** In the `_meta` of a result that is only a link. */
export const RUN_ID_KEY = "slotwork/runId";

type Form = Parameters<typeof inputRequired.elicit>[0];

interface Followed {
  result: CallToolResult | InputRequiredResult;
  outcome: LoggedCall["outcome"];
}

function comeBackLater({ services }: GatewayClient, { id, requests }: RunView): Followed {
  const waitsFor =
    requests.length === 0
      ? "is still running"
      : requests.some(({ kind }) => kind !== "parameters")
        ? "is waiting for a person's approval"
        : requests.some(neededGrantOf)
          ? "is waiting for a person to connect a service"
          : "is waiting for a person's answer";
  const text = `This call ${waitsFor}: ${services.mail.origin}/runs/${id}\nDo not make it again. Get its result later with ${RUN_RESULT_TOOL.name} and {"run_id": "${id}"}.`;
  return { result: { ...mcpText(text), _meta: { [RUN_ID_KEY]: id } }, outcome: "waiting" };
}

/** The questions that a client could put to its user, by their requests' ids. Approvals never go this way. */
function formsOf({ requests }: RunView): [string, Form][] {
  return requests.flatMap((request): [string, Form][] => {
    const requestedSchema = request.kind === "parameters" && !request.connect && elicitationOfFields(request.fields);
    if (!requestedSchema) return [];
    const message = textOf(request.question ?? []) || `"${request.step}" needs these values.`;
    return [[request.id, { message, requestedSchema } as Form]];
  });
}

/** Only a client of protocol 2026-07-28 states its capabilities with each request. */
function elicitation(run: RunView, { envelope }: McpRequest): Followed | undefined {
  const stated = (envelope as Record<string, ClientCapabilities | undefined> | undefined)?.[
    CLIENT_CAPABILITIES_META_KEY
  ];
  const forms = offersForms(stated?.elicitation) ? formsOf(run) : [];
  const inputRequests = Object.fromEntries(forms.map(([id, form]) => [id, inputRequired.elicit(form)]));
  return forms.length === 0
    ? undefined
    : {
        result: inputRequired({ inputRequests, requestState: questionId(run.id, forms[0]?.[0] ?? "") }),
        outcome: "waiting",
      };
}

/** Asks an older client the run's first question, and gives whether the run may have gone on. */
async function askOlderClient(client: GatewayClient, run: RunView, request: McpRequest): Promise<boolean> {
  const [[requestId, form] = []] = takesOlderForms(client) ? formsOf(run) : [];
  if (!requestId || !form) return false;
  const { db, notifications } = client.services;
  const [id, unanswered] = [questionId(run.id, requestId), new AbortController()];
  const stop = onGivenUp(client, id, () => unanswered.abort());
  const signal = AbortSignal.any([request.signal, unanswered.signal]);
  const timer = setTimeout(() => unanswered.abort(), QUESTION_MS);
  try {
    await request.ask(id, "elicitation/create", form);
    for await (const _change of notifications.changes([`run:${run.id}`], signal, 5000)) {
      const { requests } = await viewOfRun(db, await authorizeMcpRun(db, client.actor, run.id, client.context.name));
      if (!requests.some((open) => open.id === requestId)) return true;
    }
    return false;
  } finally {
    stop();
    clearTimeout(timer);
  }
}

/** The `_meta` of the one call that a run without a graph has made. */
async function metaOfCall(db: Database, run: AuthorizedRun): Promise<JsonObject | undefined> {
  const events = await readEvents(db, run, { keep: ({ type }) => type === "call.finished" });
  const last = events.at(-1)?.event;
  return last?.type === "call.finished" ? last.meta?.value : undefined;
}

async function resultOf(
  client: GatewayClient,
  authorized: AuthorizedRun,
  run: RunView,
  signal: AbortSignal,
): Promise<Followed> {
  if (!run.output)
    return {
      result: mcpText(run.error ? `"${run.error.step}" failed: ${run.error.cause}` : "The run was cancelled.", true),
      outcome: "error",
    };
  const result = await mcpResultOfParts(outsideCallerOf(client, signal), run.output.parts);
  if (run.rehearsed) result.content.push(...mcpText(REHEARSAL_NOTE).content);
  const _meta = run.graphId ? undefined : await metaOfCall(client.services.db, authorized);
  return {
    result: { ...result, ...(_meta && { _meta }) },
    outcome: "ok",
  };
}

/** Waits for a run to end or to need a person, and reports its progress meanwhile. */
export async function followRun(
  client: GatewayClient,
  runId: string,
  request: McpRequest,
  {
    mayElicit = true,
    waitMs = request._meta?.progressToken === undefined ? PATIENCE_MS.silent : PATIENCE_MS.withProgress,
  } = {},
): Promise<Followed> {
  const { db, notifications } = client.services;
  const progressToken = request._meta?.progressToken;
  const deadline = Date.now() + waitMs;
  let seq = 0;
  let progress = 0;
  for await (const _change of notifications.changes([`run:${runId}`], request.signal, 5000)) {
    const authorized = await authorizeMcpRun(db, client.actor, runId, client.context.name);
    const run = await viewOfRun(db, authorized);
    if (progressToken !== undefined && waitMs > 0) {
      const { events } = await readEventPart(db, authorized, { afterSeq: seq, largestValue: 0 });
      seq = events.at(-1)?.seq ?? seq;
      const finished = events.flatMap(({ event }) => (event.type === "step.finished" ? [event.step.title] : [])).at(-1);
      await request.notify({
        method: "notifications/progress",
        params: { progressToken, progress: ++progress, message: finished ? `Finished "${finished}"` : run.status },
      });
    }
    if (hasEnded(run.status)) return resultOf(client, authorized, run, request.signal);
    if (run.status === "waiting" && (await askOlderClient(client, run, request))) continue;
    if (run.status === "waiting" || Date.now() >= deadline)
      return (mayElicit && elicitation(run, request)) || comeBackLater(client, run);
  }
  return { result: mcpText("The client went away.", true), outcome: "waiting" };
}

/** Takes a client's answers, if it sent any, and goes on with the run. The run's id comes from the client, so it is checked like any other. */
export async function resumeRunCall(
  client: GatewayClient,
  runId: string,
  request: McpRequest,
): Promise<Followed["result"]> {
  const { actor, context, services } = client;
  const run = await authorizeMcpRun(services.db, actor, runId, context.name);
  let declined = false;
  for (const { id, kind } of (await viewOfRun(services.db, run)).requests) {
    const response = inputResponse(request.inputResponses, id);
    if (kind !== "parameters" || response.kind !== "elicit") continue;
    if (response.action !== "accept") declined = true;
    // A wrong value leaves the question open, and it is asked again.
    else
      await answerRequest(services.db, actor, id, { values: (response.content ?? {}) as JsonObject }).catch(
        (error: unknown) => {
          if (!isSlotworkError(error)) throw error;
        },
      );
  }
  return (await followRun(client, runId, request, { mayElicit: !declined })).result;
}
