import type { BetterAuthOptions } from "better-auth";
import { validateAuthorizationCode } from "better-auth/oauth2";
import { genericOAuth } from "better-auth/plugins";
import * as z from "zod";
import { OIDC_PROVIDER } from "@/lib/cookies";
import type { Env } from "./env";
import { logError } from "./log";

const DISCOVERY_MS = 15_000;

const discoverySchema = z.object({
  token_endpoint: z.url(),
  // The default is the specification's.
  token_endpoint_auth_methods_supported: z.array(z.string()).default(["client_secret_basic"]),
});

/** better-auth reads the rest of the discovery document itself, but always puts the secret in the body. */
async function discoverTokenEndpoint(
  url: string,
): Promise<{ tokenEndpoint: string; authentication: "basic" | "post" }> {
  const response = await fetch(url, { signal: AbortSignal.timeout(DISCOVERY_MS) });
  const { token_endpoint, token_endpoint_auth_methods_supported: methods } = discoverySchema.parse(
    await response.json(),
  );
  return { tokenEndpoint: token_endpoint, authentication: methods.includes("client_secret_post") ? "post" : "basic" };
}

/** better-auth logs only that it failed. The rest of the provider's reply could echo the secret. */
function logRefusal(error: unknown): never {
  const code = z.object({ error: z.string().regex(/^[a-z_]{1,40}$/) }).safeParse(error).data?.error;
  if (code) logError(`The OpenID provider answered "${code}".`, "auth");
  throw error;
}

export function openIdPlugins({
  SLOTWORK_OIDC_ISSUER: issuer,
  SLOTWORK_OIDC_CLIENT_ID: clientId,
  SLOTWORK_OIDC_CLIENT_SECRET: clientSecret,
  SLOTWORK_OIDC_AUTH_METHOD: chosenMethod,
}: Env): BetterAuthOptions["plugins"] {
  if (!issuer) return [];
  const discoveryUrl = `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`;
  const chosen = chosenMethod && (chosenMethod === "client_secret_post" ? "post" : "basic");
  return [
    genericOAuth({
      config: [
        {
          providerId: OIDC_PROVIDER,
          discoveryUrl,
          clientId,
          clientSecret,
          scopes: ["openid", "email", "profile"],
          pkce: true,
          async getToken({ code, codeVerifier, redirectURI }) {
            const { tokenEndpoint, authentication } = await discoverTokenEndpoint(discoveryUrl);
            return validateAuthorizationCode({
              code,
              codeVerifier,
              redirectURI,
              options: { clientId, clientSecret },
              tokenEndpoint,
              authentication: clientSecret ? (chosen ?? authentication) : undefined,
            }).catch(logRefusal);
          },
        },
      ],
    }),
  ];
}
