import {
  decodeText,
  LIMITS,
  megabytes,
  parseJsonAtAnyDepth,
  unwrapLongNumbers,
  wrapLongNumbers,
} from "@slotwork/core/common";
import { replyOnce } from "@slotwork/server/replies";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { isSentOnce, REQUEST_HEADER } from "@/lib/send-once";
import type { Visitor } from "@/server/access";
import { admitVisitor, notSignedIn } from "@/server/access";
import { readBody } from "@/server/http";
import { route } from "@/server/route";
import { appRouter } from "@/server/router";
import { services } from "@/server/services";

const TOO_LARGE = `A request may be at most ${megabytes(LIMITS.requestBytes)}, and a document or a file in it ${megabytes(LIMITS.documentBytes)}.`;

/** tRPC would round long numbers, keep the last of a repeated key, and not say where a syntax error is. */
function checkedInput(json: string): string {
  if (json !== "") parseJsonAtAnyDepth(json);
  return wrapLongNumbers(json);
}

async function checkedRequest(request: Request, visitor: Visitor): Promise<Request> {
  const { method, headers, signal } = request;
  if (method !== "GET" && !visitor.actor && !visitor.user && !visitor.isElsewhere) throw notSignedIn();
  const url = new URL(request.url);
  const input = url.searchParams.get("input");
  if (input) url.searchParams.set("input", checkedInput(input));
  const body =
    method === "GET" ? undefined : checkedInput(decodeText(await readBody(request, LIMITS.requestBytes, TOO_LARGE)));
  return new Request(url, { method, headers, signal, body });
}

async function withDigits(response: Response): Promise<Response> {
  const isJson = response.headers.get("content-type")?.startsWith("application/json");
  return isJson ? new Response(unwrapLongNumbers(await response.text()), response) : response;
}

const handler = route("/api/trpc/[procedure]", async (request, { procedure }) => {
  const visitor = await admitVisitor(request);
  const { headers } = request;
  const { db } = services();
  const req = await checkedRequest(request, visitor);
  const handle = (): Promise<Response> =>
    fetchRequestHandler({
      endpoint: "/api/trpc",
      req,
      router: appRouter,
      // A batch would count as one request against a key's limit.
      allowBatching: false,
      allowMethodOverride: true,
      createContext: () => ({ db, visitor, headers }),
      responseMeta: () => ({ headers: new Headers({ "cache-control": "no-store, no-transform" }) }),
    });
  const requestId = request.method === "POST" && headers.get(REQUEST_HEADER);
  if (!requestId || !visitor.user || !isSentOnce(procedure)) return withDigits(await handle());
  const requestKey = [visitor.user.id, visitor.actor?.teamId, procedure, requestId].join(" ");
  return withDigits(await replyOnce(db, requestKey, await req.clone().text(), handle));
});

export { handler as GET, handler as POST };
