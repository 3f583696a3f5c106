import { startUpstream, textTool } from "../tests/support/mcp.ts";

const upstream = await startUpstream([
  textTool("read", ["text", "tenant"], { annotations: { readOnlyHint: true } }),
  textTool("write", ["text", "tenant"]),
]);
setInterval(() => {
  upstream.requests.length = 0;
  upstream.calls.length = 0;
}, 1000);
process.on("disconnect", () => process.exit()).send(upstream.url);
