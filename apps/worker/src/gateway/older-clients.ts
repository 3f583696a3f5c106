// Before protocol 2026-07-28 a client states what it can do once, and answers or cancels in a request of its own. Any
// worker may get that request. So the session's id carries what the client can do, and a question's id what it is about.

import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Json, JsonObject } from "@slotwork/core/common";
import { isObject, isSlotworkError } from "@slotwork/core/common";
import { authorizeMcpRun } from "@slotwork/server/access";
import { onSignal, sendSignal } from "@slotwork/server/replies";
import { answerRequest, viewOfRun } from "@slotwork/server/runs";
import type { GatewayClient } from "./client.ts";

const SESSION_HEADER = "mcp-session-id";
const TAKES_FORMS = ".forms";

export function offersForms(elicitation: unknown): boolean {
  return isObject(elicitation) && (elicitation.form !== undefined || elicitation.url === undefined);
}

export const sessionOf = ({ headers }: IncomingMessage): string | undefined => headers[SESSION_HEADER]?.toString();
export const takesOlderForms = ({ session }: GatewayClient): boolean => session?.endsWith(TAKES_FORMS) ?? false;
export const questionId = (runId: string, requestId: string): string => `${runId} ${requestId}`;

function signalName({ actor, session }: GatewayClient, id: Json | undefined): string {
  return `${actor.apiKeyId} ${session} ${JSON.stringify(id)}`;
}

/** Hears when the client cancels its request of this id, or leaves our question of this id unanswered. */
export function onGivenUp(client: GatewayClient, id: string | number, listener: () => void): () => void {
  const { db, notifications } = client.services;
  return client.session ? onSignal(db, notifications, signalName(client, id), listener) : () => {};
}

async function takeAnswer(client: GatewayClient, id: string, result: Json | undefined): Promise<void> {
  const { actor, context, services } = client;
  const [runId = "", requestId] = id.split(" ");
  try {
    const { requests } = await viewOfRun(services.db, await authorizeMcpRun(services.db, actor, runId, context.name));
    const asked = requests.find((request) => request.id === requestId && request.kind === "parameters");
    if (asked && isObject(result) && result.action === "accept")
      return void (await answerRequest(services.db, actor, asked.id, { values: (result.content ?? {}) as JsonObject }));
  } catch (error) {
    if (!isSlotworkError(error)) throw error;
  }
  await sendSignal(services.db, signalName(client, id));
}

/** Gives true if the message needed no more than this, and has been answered. */
export async function serveOlderClient(
  client: GatewayClient,
  message: Json | undefined,
  response: ServerResponse,
): Promise<boolean> {
  if (!isObject(message)) return false;
  const { method, id, result } = message;
  const params = isObject(message.params) ? message.params : {};
  if (method === "initialize") {
    const hasForms = isObject(params.capabilities) && offersForms(params.capabilities.elicitation);
    response.setHeader(SESSION_HEADER, randomUUID() + (hasForms ? TAKES_FORMS : ""));
  }
  if (!client.session) return false;
  if (method === "notifications/cancelled") await sendSignal(client.services.db, signalName(client, params.requestId));
  else if (method === undefined && typeof id === "string") await takeAnswer(client, id, result);
  else return false;
  response.writeHead(202).end();
  return true;
}
