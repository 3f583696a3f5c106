import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import http from "node:http";
import https from "node:https";
import { LIMITS, megabytes } from "@slotwork/core/common";

export const MCP_PATH = /^\/mcp\/[^/?]+(\?|$)/;
export const MCP_METHODS = ["GET", "POST", "DELETE"];

const PASSED_ON = /^(authorization|accept|content-type|content-length|origin|last-event-id|mcp-.+)$/;
const PASSED_BACK = /^(content-type|content-length|retry-after|www-authenticate|allow|mcp-.+)$/;
const ADDED = { "cache-control": "no-store, no-transform", "x-content-type-options": "nosniff" };

function only(names: RegExp, headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => names.test(name)));
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response
    .writeHead(status, { ...ADDED, "content-type": "application/json" })
    .end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: -32000, message } }));
}

/** Streams an MCP request through to a worker, which checks it and answers. It is never sent twice, since it may be a write. */
export function passToWorker(workerUrl: string): (request: IncomingMessage, response: ServerResponse) => void {
  const { protocol, hostname, port, pathname } = new URL(workerUrl);
  const transport = protocol === "https:" ? https : http;
  // With a time limit, an idle socket is closed before the worker would close it under a request.
  const agent = new transport.Agent({ keepAlive: true, timeout: 60_000 });
  const target = { agent, port, host: hostname.replace(/^\[|\]$/g, "") };
  const base = pathname.replace(/\/$/, "");
  return (request, response) => {
    const { method = "", url, headers } = request;
    if (!MCP_METHODS.includes(method))
      return refuse(response.setHeader("allow", MCP_METHODS), 405, `An MCP endpoint does not take ${method}.`);
    if (Number(headers["content-length"]) > LIMITS.requestBytes)
      return refuse(response, 413, `A request may be at most ${megabytes(LIMITS.requestBytes)}.`);
    const framing = headers["transfer-encoding"] && { "transfer-encoding": "chunked" };
    const passed = transport.request({
      ...target,
      method,
      path: base + url,
      headers: { ...only(PASSED_ON, headers), ...framing },
    });
    passed.on("response", (reply) => {
      response.writeHead(reply.statusCode ?? 502, { ...only(PASSED_BACK, reply.headers), ...ADDED });
      if (reply.headers["content-type"]?.startsWith("text/event-stream")) response.flushHeaders();
      reply.on("error", () => response.destroy()).pipe(response);
    });
    passed.on("error", () => {
      request.resume();
      if (!response.headersSent) refuse(response, 503, "No worker answers at SLOTWORK_WORKER_URL.");
    });
    // This is how a client cancels a call.
    response.on("close", () => (response.writableFinished && request.complete) || passed.destroy());
    request.pipe(passed);
  };
}
