import { decodeText, LIMITS, megabytes, parseJsonAtAnyDepth, wrapLongNumbers } from "@slotwork/core/common";
import type { Visitor } from "./access";
import { notSignedIn } from "./access";
import type { RequestBody } from "./http";
import { readBody } from "./http";

const TOO_LARGE = `A request may be at most ${megabytes(LIMITS.requestBytes)}, and a document or a file in it ${megabytes(LIMITS.documentBytes)}.`;

/**
 * A call's input as JSON that `JSON.parse` reads whole, or an empty text. Left to itself, tRPC would round long numbers,
 * keep the last of a repeated key, and not say where a syntax error is.
 */
export async function readCallInput(
  request: RequestBody & Pick<Request, "method" | "url">,
  { actor, user, isElsewhere }: Visitor,
): Promise<string> {
  if (request.method !== "GET" && !actor && !user && !isElsewhere) throw notSignedIn();
  const json =
    request.method === "GET"
      ? (new URL(request.url).searchParams.get("input") ?? "")
      : decodeText(await readBody(request, LIMITS.requestBytes, TOO_LARGE));
  if (json !== "") parseJsonAtAnyDepth(json);
  return wrapLongNumbers(json);
}
