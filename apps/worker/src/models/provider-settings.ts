import type { JsonObject } from "@slotwork/core/common";
import { unwrapLongNumbers, wrapLongNumbers } from "@slotwork/core/common";
import type { ConnectionConfig } from "@slotwork/server/config";
import type { Outbound } from "../outbound/client.ts";
import { isWebPage, WEB_PAGE } from "../outbound/describe-error.ts";
import { rewriteJson } from "../outbound/rewrite-json.ts";
import { ModelError } from "./model-error.ts";
import type { Provider, ProviderSettings } from "./providers.ts";
import type { RequestFiles } from "./request-files.ts";

/** Azure's portal, and many docs, give the whole address of one endpoint. */
const ENDPOINT = /\/(chat\/completions|responses|messages)$/;

export function baseUrlOf(provider: Provider, url: string | null): string {
  const base = new URL(url ?? provider.defaultUrl);
  return (
    base.origin + (base.pathname.replace(/\/+$/, "") || new URL(provider.defaultUrl).pathname).replace(ENDPOINT, "")
  );
}

/** The query in a connection's address goes with every request. With Azure's `api-version`, so does Azure's header for the key. */
export function addressed(
  connection: ConnectionConfig,
  url: string,
  apiKey: string,
): { url: string; headers: Record<string, string> } {
  const target = new URL(url);
  const { searchParams } = new URL(connection.url ?? url);
  for (const [name, value] of searchParams) if (!target.searchParams.has(name)) target.searchParams.set(name, value);
  return { url: target.href, headers: apiKey && searchParams.has("api-version") ? { "api-key": apiKey } : {} };
}

/** Settings whose requests go through the guard, follow no redirect with the key, and keep every digit of a number. */
export function providerSettings(
  outbound: Outbound,
  provider: Provider,
  connection: ConnectionConfig,
  apiKey = "",
  { amend, files }: { amend?: (body: JsonObject) => JsonObject; files?: RequestFiles } = {},
): ProviderSettings {
  const amended = (json: string): string => unwrapLongNumbers(amend ? JSON.stringify(amend(JSON.parse(json))) : json);
  return {
    baseURL: baseUrlOf(provider, connection.url),
    apiKey,
    async fetch(target, init) {
      const { url, headers } = addressed(connection, String(target), apiKey);
      const request: RequestInit = {
        ...init,
        headers: { ...Object.fromEntries(new Headers(init?.headers)), ...headers },
        redirect: "error",
        body: typeof init?.body === "string" ? amended(init.body) : init?.body,
      };
      const response = await outbound(url, files?.withFiles(request) ?? request);
      if (response.ok && isWebPage(response.headers.get("content-type"))) {
        await response.body?.cancel();
        throw new ModelError(WEB_PAGE, "Check the connection's address, which often ends in /v1, then retry.", {
          blamesConnection: true,
        });
      }
      const { argumentsKey } = provider;
      return argumentsKey ? rewriteJson(response, (json) => wrapLongNumbers(json, [argumentsKey])) : response;
    },
  };
}
