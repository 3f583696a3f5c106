// Passes on the resources and prompts that a context names. A resource keeps its URI, so that a link in a result leads to it.

import { ProtocolError as UpstreamError } from "@modelcontextprotocol/client";
import type { Server, ServerCapabilities } from "@modelcontextprotocol/server";
import { ProtocolError, ProtocolErrorCode, ResourceNotFoundError } from "@modelcontextprotocol/server";
import type { Json, JsonObject } from "@slotwork/core/common";
import { isObject, jsonObjectSchema, messageOf, quoteList, truncate } from "@slotwork/core/common";
import { connectPath } from "@slotwork/core/connection";
import { connectionOfOffer, isOffered } from "@slotwork/core/team";
import type { ConnectionConfig } from "@slotwork/server/config";
import { describeMcpError } from "../mcp/describe-mcp-error.ts";
import { GrantNeeded } from "../oauth/grants.ts";
import { rootCause } from "../outbound/client.ts";
import { redactValue } from "../outbound/redact.ts";
import type { GatewayClient } from "./client.ts";

type Kind = "resources" | "prompts";

const REQUEST_MS = 45_000;
const MOST_PAGES = 100;
/** The second is what revisions before 2026-07-28 use for a resource. */
const NOT_FOUND = [ProtocolErrorCode.InvalidParams, -32002];

const codeOf = (error: unknown): number | undefined => (error instanceof ProtocolError ? error.code : undefined);

function serversOf({ config, context }: GatewayClient, kind: Kind): ConnectionConfig[] {
  const named = new Set(context[kind]?.map(connectionOfOffer));
  return config.connections.filter((connection) => connection.kind === "mcp" && named.has(connection.name));
}

/** Gives nothing if the server lacks the capability. These requests change nothing, so one that breaks off is sent again. */
async function ask(
  { services, actor }: GatewayClient,
  connection: ConnectionConfig,
  capability: Kind | "completions",
  request: { method: string; params: JsonObject },
): Promise<JsonObject | undefined> {
  const { upstreams, grants, mail } = services;
  const calling = { teamId: actor.teamId, connection, userId: actor.userId };
  const redacted = <T>(value: T): T => redactValue(value, grants.secretOf(calling));
  for (let isLastTry = false; ; isLastTry = true) {
    const connecting = upstreams.get(calling);
    try {
      const { client, questions } = await connecting;
      if (!client.getServerCapabilities()?.[capability]) return undefined;
      const {
        _meta,
        resultType: _type,
        ttlMs: _ttl,
        cacheScope: _scope,
        ...result
      } = await questions.during({ asked: 0, answers: [] }, () =>
        client.request(request, jsonObjectSchema, { timeout: REQUEST_MS }),
      );
      return redacted(result);
    } catch (error) {
      if (error instanceof UpstreamError)
        throw new ProtocolError(error.code, redacted(`${connection.name}: ${error.message}`));
      const needsGrant = rootCause(error) instanceof GrantNeeded;
      if (!needsGrant) upstreams.drop(calling, connecting);
      const cause = needsGrant
        ? `Connect it first, at ${mail.origin}${connectPath(connection.id)}`
        : describeMcpError(error);
      if (isLastTry || needsGrant)
        throw new ProtocolError(ProtocolErrorCode.InternalError, redacted(`${connection.name}: ${cause}`));
    }
  }
}

async function listOffered(
  client: GatewayClient,
  kind: Kind,
  method: string,
  field: string,
  key: string,
): Promise<JsonObject> {
  const ofServers = serversOf(client, kind).map(async (connection) => {
    const items: Json[] = [];
    for (let [pages, cursor] = [0, undefined as Json | undefined]; pages === 0 || typeof cursor === "string"; pages++) {
      if (pages === MOST_PAGES)
        throw new ProtocolError(ProtocolErrorCode.InternalError, `${connection.name}: Its list does not end.`);
      const page = await ask(client, connection, kind, {
        method,
        params: cursor === undefined ? {} : { cursor },
      }).catch((error: unknown) =>
        codeOf(error) === ProtocolErrorCode.MethodNotFound ? undefined : Promise.reject(error),
      );
      items.push(...[page?.[field] ?? []].flat());
      cursor = page?.nextCursor;
    }
    return items
      .filter(isObject)
      .filter((item) => typeof item[key] === "string" && isOffered(client.context[kind], connection.name, item[key]))
      .map((item) => (kind === "prompts" ? { ...item, name: `${connection.name}_${item.name}` } : item));
  });
  const { values, failures } = await settled(ofServers);
  if (values.length === 0 && failures.length > 0) throw failures[0];
  return {
    [field]: values.flat(),
    ...(failures.length > 0 && { _meta: { "slotwork/unavailable": failures.map(messageOf) } }),
  };
}

/** One server that is down, or not connected, does not take the others' with it. */
async function settled<T>(attempts: Promise<T>[]): Promise<{ values: T[]; failures: unknown[] }> {
  const results = await Promise.allSettled(attempts);
  return {
    values: results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : [])),
    failures: results.flatMap((result) => (result.status === "rejected" ? [result.reason] : [])),
  };
}

/** The servers that a prompt's name or a resource's URI may mean, each with its own name for it. */
function holdersOf(client: GatewayClient, kind: Kind, asked: string): { connection: ConnectionConfig; own: string }[] {
  return serversOf(client, kind).flatMap((connection) => {
    const prefix = kind === "prompts" ? `${connection.name}_` : "";
    const own = asked.slice(prefix.length);
    return asked.startsWith(prefix) && isOffered(client.context[kind], connection.name, own)
      ? [{ connection, own }]
      : [];
  });
}

/** Asks each server that may have the thing. Two that have it are an error, since either answer could be the wrong one. */
async function askHolder(
  client: GatewayClient,
  kind: Kind,
  asked: string,
  method: string,
  paramsOf: (own: string) => JsonObject,
): Promise<JsonObject | undefined> {
  const holders = holdersOf(client, kind, asked);
  const isAbsence = (error: unknown): boolean =>
    (kind === "resources" || holders.length > 1) && NOT_FOUND.includes(codeOf(error) ?? 0);
  const { values, failures } = await settled(
    holders.map(async ({ connection, own }) => ({
      name: connection.name,
      answer: await ask(client, connection, kind, { method, params: paramsOf(own) }),
    })),
  );
  const having = values.filter(({ answer }) => answer);
  if (having.length > 1)
    throw new ProtocolError(
      ProtocolErrorCode.InternalError,
      `Several servers have it: ${quoteList(having.map(({ name }) => name))}. Offer it from one.`,
    );
  const failure = failures.find((error) => !isAbsence(error));
  if (having.length === 0 && failure) throw failure;
  return having[0]?.answer;
}

export function offeredCapabilities({ context: { resources = [], prompts = [] } }: GatewayClient): ServerCapabilities {
  return {
    ...(resources.length > 0 && { resources: {} }),
    ...(prompts.length > 0 && { prompts: {} }),
    ...(resources.length + prompts.length > 0 && { completions: {} }),
  };
}

export function serveOffers(server: Server, client: GatewayClient): void {
  const { resources, prompts, completions } = offeredCapabilities(client);
  const list = (
    kind: Kind,
    method: "resources/list" | "resources/templates/list" | "prompts/list",
    field: string,
    key: string,
  ): void =>
    server.setRequestHandler(method, async () => (await listOffered(client, kind, method, field, key)) as never);
  if (resources) {
    list("resources", "resources/list", "resources", "uri");
    list("resources", "resources/templates/list", "resourceTemplates", "uriTemplate");
    server.setRequestHandler("resources/read", async ({ method, params: { uri } }) => {
      const result = await askHolder(client, "resources", uri, method, () => ({ uri }));
      if (!result) throw new ResourceNotFoundError(uri);
      return result as never;
    });
  }
  if (prompts) {
    list("prompts", "prompts/list", "prompts", "name");
    server.setRequestHandler("prompts/get", async ({ method, params: { name, arguments: given = {} } }) => {
      const result = await askHolder(client, "prompts", name, method, (own) => ({ name: own, arguments: given }));
      if (!result)
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no prompt "${truncate(name, 128)}".`);
      return result as never;
    });
  }
  if (completions)
    server.setRequestHandler("completion/complete", async ({ method, params: { ref, argument, context } }) => {
      const isPrompt = ref.type === "ref/prompt";
      const [holder] = holdersOf(client, isPrompt ? "prompts" : "resources", isPrompt ? ref.name : ref.uri);
      const params = holder && {
        argument,
        ...(context && { context }),
        ref: isPrompt ? { ...ref, name: holder.own } : ref,
      };
      const result =
        holder && (await ask(client, holder.connection, "completions", { method, params: params as JsonObject }));
      return (result ?? { completion: { values: [] } }) as never;
    });
}
