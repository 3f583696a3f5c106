import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import http from "node:http";
import https from "node:https";
import { filterKeys, LIMITS } from "@slotwork/core/common";
import { API_HEADERS, REQUEST_TOO_LARGE, refuseMcp } from "@slotwork/server/http";

export const MCP_PATH = /^\/mcp\/[^/?]+(\?|$)/;
export const MCP_METHODS = ["GET", "POST", "DELETE"];

const PASSED_ON = /^(authorization|accept|content-type|content-length|origin|last-event-id|mcp-.+)$/;
const PASSED_BACK = /^(content-type|content-length|retry-after|www-authenticate|allow|mcp-.+)$/;

function only(names: RegExp, headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return filterKeys(headers, (name) => names.test(name));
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
      return refuseMcp(response, 405, `An MCP endpoint does not take ${method}.`, { allow: MCP_METHODS.join(", ") });
    if (Number(headers["content-length"]) > LIMITS.requestBytes) return refuseMcp(response, 413, REQUEST_TOO_LARGE);
    const framing = headers["transfer-encoding"] && { "transfer-encoding": "chunked" };
    const passed = transport.request({
      ...target,
      method,
      path: base + url,
      headers: { ...only(PASSED_ON, headers), ...framing },
    });
    passed.on("response", (reply) => {
      response.writeHead(reply.statusCode ?? 502, { ...only(PASSED_BACK, reply.headers), ...API_HEADERS });
      if (reply.headers["content-type"]?.startsWith("text/event-stream")) response.flushHeaders();
      reply.on("error", () => response.destroy()).pipe(response);
    });
    passed.on("error", () => {
      if (!response.headersSent) refuseMcp(response, 503, "No worker answers at SLOTWORK_WORKER_URL.");
    });
    // The client has cancelled its call, or was refused before it had sent all. Its connection must then be read to the end.
    response.on("close", () => {
      if (response.writableFinished && passed.writableFinished) return;
      request.unpipe(passed).resume();
      passed.destroy();
    });
    request.pipe(passed);
  };
}
