// Who an MCP client says that it is. Nothing here is proof, so the person is also shown where the code will go.

import { isSlotworkError, issuesOf, refuse, tryParseJson } from "@slotwork/core/common";
import type { Database } from "@slotwork/db/client";
import * as z from "zod";
import { askWorker } from "../replies/errands.ts";
import { OAuthRefusal } from "./refusal.ts";

const REGISTERED = "swc_";
const LONGEST_ID = 4000;
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;
/** Schemes that a browser acts on itself. Any other but HTTP's belongs to an app. */
const BROWSER_SCHEMES = /^(javascript|data|vbscript|file|blob|about|filesystem|view-source|ftp|wss?):$/;

const isLoopback = ({ protocol, hostname }: URL): boolean => protocol === "http:" && LOOPBACK.test(hostname);

function isFitToReturnTo(address: string): boolean {
  const url = URL.parse(address);
  if (!url || address.includes("#") || url.username || BROWSER_SCHEMES.test(url.protocol)) return false;
  return url.protocol !== "http:" || isLoopback(url);
}

const metadataSchema = z.object({
  client_name: z
    .string()
    .transform((name) => name.replace(/\p{C}/gu, "").trim().slice(0, 80))
    .optional(),
  redirect_uris: z
    .array(
      z
        .string()
        .max(1000)
        .refine(isFitToReturnTo, "Use https, a loopback address or an app's own scheme, with no fragment."),
    )
    .min(1)
    .max(20),
});
export type ClientMetadata = z.output<typeof metadataSchema>;

/** A client's id holds its metadata, so that registering, which anyone may do, stores nothing. */
export function registerClient(given: unknown): object {
  const { data, error } = metadataSchema.safeParse(given);
  if (error) {
    const [{ path = [], message = "" } = {}] = issuesOf(error);
    const code = path[0] === "redirect_uris" ? "invalid_redirect_uri" : "invalid_client_metadata";
    throw new OAuthRefusal(code, `${path.join(".")}: ${message}`);
  }
  const id = REGISTERED + Buffer.from(JSON.stringify(data)).toString("base64url");
  if (id.length > LONGEST_ID) throw new OAuthRefusal("invalid_client_metadata", "Register fewer redirect addresses.");
  return {
    ...data,
    client_id: id,
    token_endpoint_auth_method: "none",
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
  };
}

/** The address of a client's metadata document, if its id is one. */
export function documentAddressOf(clientId: string): URL | undefined {
  const url = URL.parse(clientId);
  const isFit =
    url && (url.protocol === "https:" || isLoopback(url)) && url.pathname !== "/" && !url.hash && !url.username;
  return isFit ? url : undefined;
}

async function fetchedMetadata(db: Database, teamId: string, url: string): Promise<unknown> {
  const text = await askWorker(db, teamId, "fetchClientDocument", { url }).catch((error: unknown) =>
    isSlotworkError(error)
      ? refuse(`The client's metadata document could not be fetched. ${error.message}`)
      : Promise.reject(error),
  );
  const document = tryParseJson(text);
  return (document as { client_id?: unknown } | undefined)?.client_id === url
    ? document
    : refuse("The client's metadata document does not have its own address as its client_id.");
}

export async function metadataOfClient(db: Database, teamId: string, clientId: string): Promise<ClientMetadata> {
  if (clientId.length > LONGEST_ID) refuse("The client's id is too long.");
  const stated = documentAddressOf(clientId)
    ? await fetchedMetadata(db, teamId, clientId)
    : clientId.startsWith(REGISTERED) &&
      tryParseJson(Buffer.from(clientId.slice(REGISTERED.length), "base64url").toString());
  return (
    metadataSchema.safeParse(stated).data ??
    refuse("This client is not known. Remove the server from it, and add it again.")
  );
}

/** An app on the person's own machine listens on whichever port is free. */
export function isRegisteredReturn({ redirect_uris }: ClientMetadata, address: string): boolean {
  const anyPort = (text: string): string => {
    const url = URL.parse(text);
    return url && isLoopback(url) ? Object.assign(url, { port: "" }).href : text;
  };
  return redirect_uris.some((registered) => anyPort(registered) === anyPort(address));
}
