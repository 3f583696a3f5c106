import * as z from "zod";
import { closedObject } from "../common/parse-with.ts";
import { addressSchema, headerValue } from "./fields.ts";

export const oauthSchema = closedObject({
  type: z.literal("oauth"),
  /** Whose grant a call uses. */
  per: z.enum(["team", "person"]),
  grantType: z.enum(["authorization_code", "client_credentials"]).optional(),
  /** Separated by spaces. Left out, those that the upstream names. */
  scope: headerValue.optional(),
  /** Left out, Slotwork registers itself. */
  clientId: headerValue.optional(),
  /** Left out of a change, it stays as it is. */
  clientSecret: headerValue.optional(),
  /** For an upstream that does not name its OAuth server. */
  issuer: addressSchema.optional(),
  /** For an OAuth server that publishes no metadata. */
  authorizationUrl: addressSchema.optional(),
  tokenUrl: addressSchema.optional(),
}).superRefine(({ per, grantType, clientId, clientSecret, authorizationUrl, tokenUrl }, context) => {
  const isUnattended = grantType === "client_credentials";
  const mistakes: [key: string, holds: unknown, message: string][] = [
    ["per", isUnattended && per === "person", "Client credentials name no person, so the grant is the team's."],
    [
      "clientId",
      !clientId && (isUnattended || clientSecret || tokenUrl),
      "Give the id of the client that you registered.",
    ],
    ["tokenUrl", authorizationUrl && !tokenUrl, "Give the token address too."],
    ["authorizationUrl", tokenUrl && !authorizationUrl && !isUnattended, "Give the authorization address too."],
  ];
  for (const [key, holds, message] of mistakes) if (holds) context.addIssue({ code: "custom", path: [key], message });
});

export type OAuthSettings = Omit<z.infer<typeof oauthSchema>, "clientSecret">;

/** Whether a person has to sign in at the upstream. */
export function needsSignIn(auth: OAuthSettings | null): auth is OAuthSettings & { grantType?: "authorization_code" } {
  return auth !== null && auth.grantType !== "client_credentials";
}

/** The page on which a person connects. */
export const connectPath = (connectionId: string): string => `/connect/${connectionId}`;
export const OAUTH_CALLBACK_PATH = "/api/oauth/callback";
export const CLIENT_DOCUMENT_PATH = "/api/oauth/client.json";

/** How Slotwork describes itself to an upstream's OAuth server. */
export function clientMetadataOf(origin: string): {
  client_name: string;
  client_uri: string;
  redirect_uris: string[];
  grant_types: string[];
  response_types: string[];
} {
  return {
    client_name: "Slotwork",
    client_uri: origin,
    redirect_uris: [origin + OAUTH_CALLBACK_PATH],
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
  };
}
