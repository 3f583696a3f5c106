import type { IncomingMessage, ServerResponse } from "node:http";
import type { Json, JsonObject } from "@slotwork/core/common";
import { isSlotworkError, messageOf } from "@slotwork/core/common";
import { contextsInForce, requireRight } from "@slotwork/core/team";
import type { Actor } from "@slotwork/server/access";
import { actorOfApiKey, contextOf, RIGHTS_FRESH_MS } from "@slotwork/server/access";
import { ACCESS_PREFIX, actorOfAccessToken } from "@slotwork/server/clients";
import type { TeamConfig } from "@slotwork/server/config";
import { loadTeamConfig } from "@slotwork/server/config";
import { bearerToken, perMinute, refuseMcp } from "@slotwork/server/http";
import { LRUCache } from "lru-cache";
import type { Services } from "../services/services.ts";
import { catalogOf } from "./catalog.ts";
import type { GatewayClient } from "./client.ts";
import { serveOlderClient, sessionOf, takesOlderForms } from "./older-clients.ts";
import { HEADER_MISMATCH, mismatchedHeader } from "./param-headers.ts";
import { isPlainCall, servePlainCall } from "./plain-call.ts";
import { readMessage } from "./read-message.ts";
import { serveBySdk } from "./serve-by-sdk.ts";
import { serverFor } from "./server.ts";

const isAccessToken = (token = ""): boolean => token.startsWith(`${ACCESS_PREFIX}_`);

/** Serves `/mcp/<context>`. */
export function createGateway(
  services: Services,
): (request: IncomingMessage, response: ServerResponse, nameInPath: string) => Promise<void> {
  const { db, env } = services;
  const limit = perMinute(env.SLOTWORK_KEY_RATE_LIMIT);
  const keyOwners = new LRUCache<string, { actor: Actor; config: TeamConfig }>({
    max: 10_000,
    ttl: RIGHTS_FRESH_MS,
    fetchMethod: async (apiKey) => {
      const actor = await (isAccessToken(apiKey) ? actorOfAccessToken : actorOfApiKey)(db, apiKey);
      return actor && { actor, config: await loadTeamConfig(db, actor.teamId) };
    },
  });

  return async (request, response, nameInPath) => {
    const encodedName = nameInPath.replace(/%[\da-f]{2}/gi, (escaped) => escaped.toUpperCase());
    const { origin, authorization } = request.headers;
    if (origin && origin !== env.SLOTWORK_URL)
      return refuseMcp(response, 403, "A page of another origin may not call this endpoint.");
    const apiKey = bearerToken(authorization);
    const keyOwner = apiKey ? await keyOwners.fetch(apiKey) : undefined;
    const isForElsewhere = isAccessToken(apiKey) && encodeURIComponent(keyOwner?.actor.context ?? "") !== encodedName;
    if (!keyOwner || isForElsewhere) {
      const metadata = `${services.mail.origin}/.well-known/oauth-protected-resource/mcp/${encodedName.replace(/["\\]/g, "")}`;
      return refuseMcp(response, 401, "Sign in, or send an API key as Authorization: Bearer <key>.", {
        "www-authenticate": `Bearer ${apiKey ? 'error="invalid_token", ' : ""}resource_metadata="${metadata}"`,
      });
    }
    const { actor, config } = keyOwner;
    const wait = await limit(actor.apiKeyId ?? "");
    if (wait) return refuseMcp(response, 429, "This key has made too many requests.", { "retry-after": String(wait) });
    const context = contextsInForce(config.policy).find(({ name }) => encodeURIComponent(name) === encodedName);
    if (!context) return refuseMcp(response, 404, "There is no such context in this team.");
    try {
      requireRight(actor.role, "run", "call tools");
      contextOf(config.policy, actor, context.name);
    } catch (error) {
      return refuseMcp(response, 403, messageOf(error));
    }
    const client: GatewayClient = {
      services,
      actor,
      config,
      context,
      catalog: await catalogOf(db, config, context),
      session: sessionOf(request),
    };
    let body: Json | undefined;
    try {
      if (request.method === "POST") body = await readMessage(request);
    } catch (error) {
      if (!isSlotworkError(error)) throw error;
      return error.code === "too_large"
        ? refuseMcp(response, 413, error.message, { connection: "close" })
        : refuseMcp(response, 400, error.message);
    }
    if (await serveOlderClient(client, body, response)) return;
    const mismatch = mismatchedHeader(client.catalog, request.headers, body);
    if (mismatch) return refuseMcp(response, 400, mismatch, {}, { id: (body as JsonObject).id, code: HEADER_MISMATCH });
    // A question needs the event stream.
    await (isPlainCall(request, body) && !takesOlderForms(client)
      ? servePlainCall(serverFor(client), body, response)
      : serveBySdk(client, request, body, response));
  };
}
