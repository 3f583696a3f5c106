// An MCP server that handles JSON only as text, so that nothing in it can round a number. Its tool `echo` gives back the
// value of its argument `v`, as structured content and as text.

import { startServer } from "./servers.ts";

/** It is also run by itself, as a server on stdio, so it uses nothing from outside. */
function answer(line) {
  const { id, method } = JSON.parse(line);
  const value = line.slice(line.indexOf('"v":') + 4, line.lastIndexOf(',"end":'));
  const results = {
    initialize:
      '{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"echo","version":"1"}}',
    "tools/list":
      '{"tools":[{"name":"echo","inputSchema":{"type":"object","properties":{"v":{},"end":{"type":"integer","maximum":9223372036854775807}}}}]}',
    "tools/call": `{"content":[{"type":"text","text":${JSON.stringify(`got ${value}`)},"annotations":{"priority":0.10000000000000001}}],"structuredContent":{"v":${value}},"_meta":{"example.com/trace":18446744073709551615}}`,
  };
  if (id === undefined) return undefined;
  const outcome = results[method]
    ? `"result":${results[method]}`
    : '"error":{"code":-32601,"message":"No such method"}';
  return `{"jsonrpc":"2.0","id":${JSON.stringify(id)},${outcome}}`;
}

export const ECHO_ON_STDIO = {
  command: process.execPath,
  args: [
    "-e",
    `require("readline").createInterface(process.stdin).on("line", (line) => console.log((${answer})(line) ?? "a log line"))`,
  ],
};

/** `/events` answers with an event stream, and any other path with plain JSON. */
export function startEchoServer() {
  return startServer(({ method, url, text }, response) => {
    const reply = method === "POST" && answer(text);
    if (!reply) return response.writeHead(method === "POST" ? 202 : 405).end();
    if (url !== "/events") return response.writeHead(200, { "content-type": "application/json" }).end(reply);
    response.writeHead(200, { "content-type": "text/event-stream" }).end(`event: message\r\ndata: ${reply}\r\n\r\n`);
  });
}
