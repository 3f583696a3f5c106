import * as z from "zod";
import { mapValues, withoutUndefined } from "../common/json.ts";
import { parseWith } from "../common/parse-with.ts";
import type { ConnectionInput, ConnectionKind } from "../connection/connection.ts";
import { connectionInputSchema, connectionName, isProviderKind } from "../connection/connection.ts";
import type { OAuthSettings } from "../connection/oauth.ts";
import type { Prices } from "../usage/price.ts";
import { withoutBlanks } from "./blanks.ts";
import { variableName, variableSchema } from "./variables.ts";

/** What `connections.create` takes, with a variable in place of each secret. Its address may be one too. */
export interface FolderConnection {
  kind: ConnectionKind;
  url?: string;
  defaultModel?: string;
  imageModel?: string;
  speechModel?: string;
  maxTools?: number;
  prices?: Prices;
  strict?: boolean;
  apiKey?: string;
  specUrl?: string;
  /** The document's text. In a file, its path. */
  spec?: string;
  operations?: string[];
  headers?: Record<string, string>;
  credentials?: Record<string, string>;
  auth?: OAuthSettings & { clientSecret?: string };
}

/** `connectionInputSchema` checks the rest. */
const ownKeysSchema = z.looseObject({
  url: z.string().optional(),
  apiKey: variableSchema.optional(),
  spec: z.string().optional(),
  operations: z.array(z.string()).optional(),
  headers: z.record(z.string(), variableSchema).optional(),
  credentials: z.record(z.string(), variableSchema).optional(),
  auth: z.looseObject({ clientSecret: variableSchema.optional() }).optional(),
});

/** The operator defines it, so a folder can only say that the server must have it. */
export const isOperatorServer = ({ kind, url }: FolderConnection): boolean => kind === "mcp" && !url;

/** `map` is also given where each secret stands, such as `["headers", "Authorization"]`. */
export function mapSecrets(
  connection: FolderConnection,
  map: (secret: string, place: [string, string?]) => string | undefined,
): FolderConnection {
  const { apiKey, headers, credentials, auth } = connection;
  const mapAll = (key: string, secrets: Record<string, string>): Record<string, string> =>
    withoutUndefined(mapValues(secrets, (secret, name) => map(secret, [key, name]) as string));
  return withoutUndefined({
    ...connection,
    apiKey: apiKey && map(apiKey, ["apiKey"]),
    headers: headers && mapAll("headers", headers),
    credentials: credentials && mapAll("credentials", credentials),
    auth:
      auth &&
      withoutUndefined({ ...auth, clientSecret: auth.clientSecret && map(auth.clientSecret, ["clientSecret"]) }),
  });
}

/** Each secret by its place, such as `headers.Authorization`. */
export function secretsOf(connection: FolderConnection): Map<string, string> {
  const secrets = new Map<string, string>();
  mapSecrets(connection, (secret, place) => void secrets.set(place.join("."), secret));
  return secrets;
}

export function tidyConnection(connection: FolderConnection): FolderConnection {
  const operations = connection.operations && [...new Set(connection.operations)].sort();
  // Git may change a file's line ends.
  const spec = connection.spec?.replaceAll("\r\n", "\n");
  return withoutBlanks({ ...connection, operations, spec }, [
    "imageModel",
    "speechModel",
    "prices",
    "strict",
    "headers",
    "credentials",
  ]);
}

/** Settings that leave nothing as it was. `connection` has values in place of its variables. */
export function connectionInputOf(
  name: string,
  { operations: _picked, ...connection }: FolderConnection,
): ConnectionInput {
  const unset = isProviderKind(connection.kind)
    ? { imageModel: "", speechModel: "", maxTools: null, prices: {} }
    : { auth: null };
  return parseWith(connectionInputSchema, { ...unset, ...connection, name });
}

export function readConnection(name: string, table: unknown): FolderConnection {
  const connection = parseWith(ownKeysSchema, table) as unknown as FolderConnection;
  parseWith(connectionName, name);
  const { url, kind, operations } = connection;
  if (url?.startsWith("env:")) parseWith(z.object({ url: variableSchema }), { url });
  if (operations)
    parseWith(z.object({ kind: z.literal("openapi", "Only an OpenAPI connection has operations.") }), { kind });
  connectionInputOf(
    name,
    variableName(url) || isOperatorServer(connection) ? { ...connection, url: "https://example.com" } : connection,
  );
  return connection;
}
