import { decodeText, LIMITS, megabytes, parseJson, tryParseJson } from "@slotwork/core/common";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import type { Visitor } from "@/server/access";
import { admitVisitor, notSignedIn } from "@/server/access";
import { readBody } from "@/server/http";
import { route } from "@/server/route";
import { appRouter } from "@/server/router";
import { services } from "@/server/services";

const TOO_LARGE = `A request may be at most ${megabytes(LIMITS.requestBytes)}, and a document or a file in it ${megabytes(LIMITS.documentBytes)}.`;

async function checkedBody(request: Request, visitor: Visitor): Promise<string> {
  if (!visitor.actor && !visitor.user) throw notSignedIn();
  const body = decodeText(await readBody(request, LIMITS.requestBytes, TOO_LARGE));
  // tRPC's own message would not give the line and the column.
  if (body !== "" && tryParseJson(body) === undefined) parseJson(body);
  return body;
}

const handler = route("/api/trpc/[procedure]", async (request) => {
  const visitor = await admitVisitor(request);
  const { url, method, headers, signal } = request;
  return fetchRequestHandler({
    endpoint: "/api/trpc",
    req:
      method === "GET"
        ? request
        : new Request(url, { method, headers, signal, body: await checkedBody(request, visitor) }),
    router: appRouter,
    // A batch would count as one request against a key's limit.
    allowBatching: false,
    allowMethodOverride: true,
    createContext: () => ({ db: services().db, visitor, headers }),
    responseMeta: () => ({ headers: new Headers({ "cache-control": "no-store, no-transform" }) }),
  });
});

export { handler as GET, handler as POST };
