import type { IncomingMessage, ServerResponse } from "node:http";
import { own, unwrapLongNumbers } from "@slotwork/core/common";
import { API_HEADERS, bearerToken, whenClientLeaves } from "@slotwork/server/http";
import type { AnyTRPCProcedure } from "@trpc/server";
import { getTRPCErrorFromUnknown, getTRPCErrorShape } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { admitVisitor } from "./access";
import { readCallInput } from "./call-input";
import { errorResponse } from "./http";
import { appRouter } from "./router";
import { services } from "./services";

const CALL = /^\/api\/trpc\/([\w.]+)(\?input=[^&]*)?$/;
const PROCEDURES = appRouter._def.procedures as unknown as Record<string, AnyTRPCProcedure>;
const HEADERS = { ...API_HEADERS, "content-type": "application/json" };

function isPlain({ method, headers }: IncomingMessage, { _def: { type } }: AnyTRPCProcedure): boolean {
  if (type === "subscription" || !bearerToken(headers.authorization) || headers["trpc-accept"]) return false;
  return method === "POST"
    ? /^application\/json\s*(;|$)/i.test(headers["content-type"] ?? "")
    : method === "GET" && type === "query";
}

async function answer(
  message: IncomingMessage,
  path: string,
  procedure: AnyTRPCProcedure,
  signal: AbortSignal,
): Promise<{ status: number; body: object }> {
  const { db, origin } = services();
  const headers = new Headers(message.headers as Record<string, string>);
  const body = message.iterator({ destroyOnReturn: false });
  const request = { method: message.method ?? "", url: origin + message.url, headers, body };
  const visitor = await admitVisitor(request);
  const json = await readCallInput(request, visitor);
  const input: unknown = json ? JSON.parse(json) : undefined;
  const call = { path, type: procedure._def.type, ctx: { db, visitor, headers } };
  try {
    const data = await procedure({ ...call, signal, batchIndex: 0, getRawInput: async () => input });
    return { status: 200, body: { result: { data } } };
  } catch (cause) {
    const error = getTRPCErrorFromUnknown(cause);
    const shape = getTRPCErrorShape({ ...call, config: appRouter._def._config, error, input });
    return { status: getHTTPStatusCodeFromError(error), body: { error: shape } };
  }
}

/** Answers a key's plain call of a procedure as the tRPC route would, without the cost of Next and of web streams. */
export function serveKeyCall(request: IncomingMessage, response: ServerResponse): boolean {
  const path = CALL.exec(request.url ?? "")?.[1] ?? "";
  const procedure = own(PROCEDURES, path);
  if (!procedure || !isPlain(request, procedure)) return false;
  const send = (status: number, json: string, more?: Record<string, string>): void =>
    void response.writeHead(status, { ...HEADERS, ...more, "content-length": Buffer.byteLength(json) }).end(json);
  answer(request, path, procedure, whenClientLeaves(response))
    .then(({ status, body }) => send(status, unwrapLongNumbers(JSON.stringify(body))))
    .catch(async (error: unknown) => {
      const refusal = errorResponse(error, path);
      request.resume();
      send(refusal.status, await refusal.text(), Object.fromEntries(refusal.headers));
    });
  return true;
}
