import type { Json } from "@slotwork/core/common";
import { counted, decodeText, LIMITS, megabytes, messageOf, SlotworkError } from "@slotwork/core/common";
import { whySchemeIsUnsent } from "@slotwork/core/connection";
import type { ApiOutline } from "@slotwork/core/openapi";
import { readApiDocument, saveListing, saveOutline, storedSpec } from "@slotwork/server/connections";
import { readUpTo } from "@slotwork/server/http";
import type { Finding, ProbeTarget } from "../services/probe.ts";

const FETCH_MS = 60_000;
const MOST_NAMED = 20;

export async function fetchDocument({ services, connection, secret }: ProbeTarget, specUrl: string): Promise<string> {
  // The secret headers go only to the API's own origin, and so are not taken along a redirect.
  const isOwn =
    new URL(specUrl).origin === new URL(connection.url ?? "").origin && Object.keys(secret.headers ?? {}).length > 0;
  const response = await services.outbound(specUrl, {
    ...(isOwn && { headers: secret.headers, redirect: "error" }),
    signal: AbortSignal.timeout(FETCH_MS),
  });
  const { data, isWhole } = await readUpTo(response, LIMITS.documentBytes);
  if (!response.ok) throw new SlotworkError("invalid", `The document's address answered ${response.status}.`);
  if (!isWhole) throw new SlotworkError("too_large", `A document may be at most ${megabytes(LIMITS.documentBytes)}.`);
  return decodeText(data);
}

/** An address that lacks the document's base path is the usual reason for a 404 from every operation. */
function basePathNote({ server }: ApiOutline, url: string): string[] {
  const basePath = server?.replace(/^(\w+:)?\/\/[^/]*/, "").replace(/\/+$/, "") ?? "";
  const isMissing = basePath.startsWith("/") && new URL(url).pathname === "/";
  return isMissing ? [`The document puts its paths below ${basePath}, and the connection's address does not.`] : [];
}

/** Client credentials can be tried without calling an operation. */
function clientTokenProblem({ services, ...calling }: ProbeTarget): Promise<string | undefined> | undefined {
  if (calling.connection.auth?.grantType !== "client_credentials") return undefined;
  return services.grants.send(calling, async () => new Response()).then(() => undefined, messageOf);
}

/** Reads a connection's OpenAPI document, and keeps its operations as the listing. It calls none of them. */
export async function listOperations(target: ProbeTarget): Promise<Finding> {
  const { services, teamId, connection, secret } = target;
  const { db } = services;
  const text = await (connection.specUrl
    ? fetchDocument(target, connection.specUrl)
    : storedSpec(db, teamId, connection.id));
  const { outline, definitions } = await readApiDocument(teamId, text);
  await saveOutline(db, teamId, connection.id, outline);
  await saveListing(db, teamId, connection.id, definitions as unknown as Json[]);
  const tokenProblem = await clientTokenProblem(target);
  if (tokenProblem) return { ok: false, message: tokenProblem };
  const broken = outline.operations.filter(({ problem }) => problem);
  const schemes = outline.schemes.map(({ scheme }) => scheme);
  const hasNoSecret = schemes.length > 0 && !connection.auth && !connection.sealedSecret;
  const notes = [
    ...(hasNoSecret
      ? [`The document asks for a secret (${schemes.join(" or ")}). Edit the connection to enter it.`]
      : []),
    ...basePathNote(outline, connection.url ?? ""),
    ...Object.keys(secret.credentials ?? {})
      .filter((name) => !schemes.includes(name))
      .map((name) => `The document has no security scheme "${name}", so that secret is not sent.`),
    ...outline.schemes
      .filter(({ scheme }) => Object.hasOwn(secret.credentials ?? {}, scheme))
      .flatMap(
        (scheme) => whySchemeIsUnsent(scheme, Object.keys(secret.headers ?? {}), Boolean(connection.auth)) ?? [],
      ),
    ...broken.slice(0, MOST_NAMED).map(({ name, problem }) => `${connection.name}/${name} was left out: ${problem}`),
    ...(broken.length > MOST_NAMED ? [`${broken.length - MOST_NAMED} more were left out. Operations lists them.`] : []),
  ];
  const count = `${counted(definitions.length, "operation")}.`;
  return { ok: true, isDoubtful: notes.length > 0, message: [count, ...notes].join("\n") };
}
