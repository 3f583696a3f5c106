import { generateKeyPairSync } from "node:crypto";
import Provider from "oidc-provider";
import { startUpstream, textTool } from "./mcp.ts";
import { sendJson, startStreamingServer } from "./servers.ts";
import { signedIn } from "./team-client.ts";

const KEY = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });

/** The provider's own development pages load a font from the web, so it gets this one. */
async function interact(provider, request, response) {
  const { params, prompt, session } = await provider.interactionDetails(request, response);
  const accountId = new URL(request.url, "http://x").searchParams.get("login") ?? session?.accountId;
  if (!accountId)
    return response
      .setHeader("content-type", "text/html")
      .end('<form><input name="login" aria-label="Login"><button>Sign in there</button></form>');
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope ?? "");
  if (params.resource) grant.addResourceScope(params.resource, params.scope ?? "");
  const login = prompt.name === "login" ? { login: { accountId } } : {};
  await provider.interactionFinished(request, response, { ...login, consent: { grantId: await grant.save() } });
}

/** oidc-provider, with refresh tokens that work once. `issued` lists the grant type of each token request that it has met. */
export async function startOAuthServer({ clients = [], registers = true } = {}) {
  let handle;
  const server = await startStreamingServer((request, response) => handle(request, response));
  const oauth = Object.assign(server, { issued: [], tokenSeconds: 3600 });
  const provider = new Provider(server.url, {
    clients,
    jwks: { keys: [KEY] },
    cookies: { keys: ["for tests"] },
    scopes: ["openid", "offline_access", "tools"],
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: registers },
      clientCredentials: { enabled: true },
      revocation: { enabled: true },
      resourceIndicators: {
        enabled: true,
        useGrantedResource: () => true,
        getResourceServerInfo: (_context, resource) => ({
          scope: "tools",
          audience: resource,
          accessTokenFormat: "opaque",
        }),
      },
    },
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    issueRefreshToken: () => true,
    expiresWithSession: () => false,
    rotateRefreshToken: true,
    renderError: (context, out) => Object.assign(context, { body: JSON.stringify(out) }),
    ttl: {
      ...Object.fromEntries(["Grant", "Interaction", "Session", "RefreshToken", "IdToken"].map((kind) => [kind, 3600])),
      AccessToken: () => oauth.tokenSeconds,
      ClientCredentials: () => oauth.tokenSeconds,
    },
  });
  provider.on("grant.success", ({ oidc }) => oauth.issued.push(oidc.params.grant_type));
  provider.on("grant.error", () => oauth.issued.push("error"));
  const serve = provider.callback();
  handle = (request, response) =>
    request.url.startsWith("/interaction/") ? interact(provider, request, response) : serve(request, response);
  const find = async (token) => (await provider.AccessToken.find(token)) ?? provider.ClientCredentials.find(token);
  return Object.assign(oauth, {
    provider,
    /** Whom a request's token stands for. */
    async subjectOf({ authorization = "" }) {
      const token = await find(authorization.slice("Bearer ".length) || "none");
      return token && !token.isExpired ? (token.accountId ?? token.clientId) : undefined;
    },
    /** Ends an access token before its time. */
    withdraw: async ({ authorization }) => (await find(authorization.slice("Bearer ".length))).destroy(),
  });
}

/** An MCP server that takes only that server's tokens. Its tools say who called, and `echo` gives the token back. */
export async function startGuardedUpstream(oauth) {
  const upstream = await startUpstream([textTool("whoami", []), textTool("echo", [])]);
  upstream.intercept = async (_body, response, { url, headers }) => {
    if (url.startsWith("/.well-known/oauth-protected-resource")) {
      sendJson(response, { resource: upstream.url, authorization_servers: [oauth.url], scopes_supported: ["tools"] });
      return true;
    }
    if (await oauth.subjectOf(headers)) return false;
    const challenge = `Bearer resource_metadata="${upstream.url}/.well-known/oauth-protected-resource"`;
    sendJson(response, { error: "invalid_token" }, 401, { "www-authenticate": challenge });
    return true;
  };
  upstream.reply = async ({ name }, _request, { authorization }) => ({
    content: [{ type: "text", text: name === "echo" ? authorization : await oauth.subjectOf({ authorization }) }],
  });
  return upstream;
}

/** The same person as a key's, acting by cookie. */
export const inBrowser = ({ url, actor }) => signedIn(url, "sign-in", { email: actor.email });

/** Follows an OAuth server's redirects as a browser would, and gives the address that leads back to Slotwork. */
export async function signInThere(start, origin, login) {
  const cookies = new Map();
  let url = new URL(start);
  while (url.origin !== origin) {
    if (url.pathname.startsWith("/interaction/")) url.searchParams.set("login", login);
    const response = await fetch(url, { redirect: "manual", headers: { cookie: [...cookies.values()].join("; ") } });
    for (const [pair] of response.headers.getSetCookie().map((line) => line.split(";")))
      cookies.set(pair.split("=")[0], pair);
    if (!response.headers.has("location"))
      throw new Error(`The OAuth server stopped at ${url.pathname}: ${await response.text()}`);
    url = new URL(response.headers.get("location"), url);
  }
  return url.pathname + url.search;
}

/** Connects as a person would, and gives the page that they come back to. */
export async function connectAs(browser, connectionId, login) {
  const { url } = await browser.call("grants.begin", { connectionId });
  return (await browser.request(await signInThere(url, browser.url, login))).headers.get("location");
}

/** What the official client keeps while it signs in. `authorizationUrl` is where it would open a browser. */
export function clientProvider(redirectUrl, name = "Desk agent") {
  const kept = {};
  return {
    kept,
    redirectUrl,
    clientMetadata: {
      client_name: name,
      redirect_uris: [redirectUrl],
      grant_types: ["authorization_code", "refresh_token"],
      token_endpoint_auth_method: "none",
    },
    state: () => "the state",
    ...Object.fromEntries(
      ["ClientInformation", "Tokens", "CodeVerifier", "DiscoveryState"].flatMap((thing) => {
        const key = thing[0].toLowerCase() + thing.slice(1);
        return [
          [key, () => kept[key]],
          [`save${thing}`, (value) => void Object.assign(kept, { [key]: value })],
        ];
      }),
    ),
    redirectToAuthorization: (authorizationUrl) => void Object.assign(kept, { authorizationUrl }),
  };
}
