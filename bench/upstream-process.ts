import { startUpstream, textTool } from "../tests/support/mcp.ts";

const upstream = await startUpstream([textTool("echo", ["text", "tenant"])]);
setInterval(() => {
  upstream.requests.length = 0;
  upstream.calls.length = 0;
}, 1000);
process.on("disconnect", () => process.exit()).send(upstream.url);
