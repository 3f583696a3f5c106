import { decodeText } from "@slotwork/core/common";
import { isOAuthRefusal } from "@slotwork/server/clients";
import { readBody } from "./http";

const LARGEST_BODY = 64 * 1024;

/** Answers one of OAuth's endpoints for MCP clients, with its errors in OAuth's shape. */
export async function oauthResponse(
  request: Request,
  handle: (body: string) => unknown,
  status = 200,
): Promise<Response> {
  const headers = { "cache-control": "no-store" };
  const body = decodeText(await readBody(request, LARGEST_BODY, "This request may be at most 64 KB."));
  try {
    return Response.json((await handle(body)) ?? {}, { status, headers });
  } catch (error) {
    if (!isOAuthRefusal(error)) throw error;
    return Response.json({ error: error.code, error_description: error.message }, { status: 400, headers });
  }
}
