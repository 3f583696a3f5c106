import { unwrapLongNumbers } from "@slotwork/core/common";
import { nextBypass } from "@slotwork/server/http";
import { replyOnce } from "@slotwork/server/replies";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { isSentOnce, REQUEST_HEADER } from "@/lib/send-once";
import { admitVisitor } from "@/server/access";
import { readCallInput } from "@/server/call-input";
import { route } from "@/server/route";
import { appRouter } from "@/server/router";
import { serveKeyCall } from "@/server/serve-key-call";
import { services } from "@/server/services";

// From here, so that both ways in share one copy of each module, with its caches and its shares.
nextBypass.serve = serveKeyCall;

function withInput({ url: address, method, headers, signal }: Request, input: string): Request {
  const url = new URL(address);
  if (method !== "GET") return new Request(url, { method, headers, signal, body: input });
  if (input) url.searchParams.set("input", input);
  return new Request(url, { headers, signal });
}

async function withDigits(response: Response): Promise<Response> {
  const isJson = response.headers.get("content-type")?.startsWith("application/json");
  return isJson ? new Response(unwrapLongNumbers(await response.text()), response) : response;
}

const handler = route("/api/trpc/[procedure]", async (request, { procedure }) => {
  const visitor = await admitVisitor(request);
  const { headers } = request;
  const { db } = services();
  const input = await readCallInput(request, visitor);
  const handle = (): Promise<Response> =>
    fetchRequestHandler({
      endpoint: "/api/trpc",
      req: withInput(request, input),
      router: appRouter,
      // A batch would count as one request against a key's limit.
      allowBatching: false,
      allowMethodOverride: true,
      createContext: () => ({ db, visitor, headers }),
      responseMeta: () => ({ headers: new Headers({ "cache-control": "no-store, no-transform" }) }),
    });
  const requestId = request.method === "POST" && headers.get(REQUEST_HEADER);
  if (!requestId || !visitor.user || !isSentOnce(procedure)) return withDigits(await handle());
  // What a person does for themselves can put them in another team between two tries.
  const teamId = procedure?.startsWith("account.") ? undefined : visitor.actor?.teamId;
  const key = [visitor.user.id, teamId, procedure, requestId].join(" ");
  return withDigits(await replyOnce(db, { key, teamId, input }, handle));
});

export { handler as GET, handler as POST };
