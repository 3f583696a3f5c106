import { createSign, generateKeyPairSync } from "node:crypto";
import { sendJson, startServer } from "./servers.ts";

const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });

function signed(claims) {
  const text = [{ alg: "RS256", kid: "k" }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${text}.${createSign("RSA-SHA256").update(text).sign(privateKey, "base64url")}`;
}

/** An OpenID provider that signs `identity` in without asking. `refusals` has the error that an endpoint gives instead. */
export async function startIdentityProvider() {
  let nonce;
  function authorize(query, response) {
    nonce = query.get("nonce") ?? undefined;
    const outcome = provider.refusals.authorize ? { error: provider.refusals.authorize } : { code: "c" };
    const back = new URLSearchParams({ ...outcome, state: query.get("state") });
    response.writeHead(302, { location: `${query.get("redirect_uri")}?${back}` }).end();
  }
  const { url, requests } = await startServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, url);
    if (pathname === "/authorize") return authorize(searchParams, response);
    if (pathname === "/token" && provider.refusals.token)
      return response
        .writeHead(401, { "content-type": "application/json" })
        .end(JSON.stringify({ error: provider.refusals.token }));
    const iat = Math.floor(Date.now() / 1000);
    const idToken = signed({ ...provider.identity, iss: url, nonce, aud: "slotwork", iat, exp: iat + 600 });
    sendJson(
      response,
      {
        "/.well-known/openid-configuration": {
          issuer: url,
          token_endpoint_auth_methods_supported: provider.authMethods,
          authorization_endpoint: `${url}/authorize`,
          token_endpoint: `${url}/token`,
          userinfo_endpoint: `${url}/me`,
          jwks_uri: `${url}/keys`,
          id_token_signing_alg_values_supported: ["RS256"],
        },
        "/token": { access_token: "a", token_type: "Bearer", id_token: idToken },
        "/keys": { keys: [{ ...publicKey.export({ format: "jwk" }), kid: "k", alg: "RS256" }] },
        "/me": provider.identity,
      }[pathname],
    );
  });
  const provider = {
    requests,
    identity: { sub: "1", email: "sso@example.com", email_verified: true, name: "SSO" },
    authMethods: undefined,
    refusals: {},
    env: { SLOTWORK_OIDC_ISSUER: url, SLOTWORK_OIDC_CLIENT_ID: "slotwork", SLOTWORK_OIDC_CLIENT_SECRET: "s" },
  };
  return provider;
}
