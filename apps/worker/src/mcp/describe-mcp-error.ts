import { rootCause } from "../outbound/client.ts";
import { describeError, WEB_PAGE } from "../outbound/describe-error.ts";

const CHECK_ADDRESS = "Check its address, which often ends in /mcp.";

/** Why a server could not be used, without the SDK's words or the page that the server sent. */
export function describeMcpError(error: unknown): string {
  const { status } = error as { status?: number };
  if (status === 401 || status === 403)
    return `It answered ${status}. Check its headers, or have it sign in with OAuth.`;
  if (status)
    return `It answered ${status}. ${status >= 500 ? "The server has a fault. Try again later." : CHECK_ADDRESS}`;
  const { name, message } = rootCause(error);
  if (/content.type: text\/html/i.test(message)) return `${WEB_PAGE} ${CHECK_ADDRESS}`;
  if (/Unexpected content.type/i.test(message) || /ZodError|SyntaxError/.test(name))
    return `Its answer is not MCP. ${CHECK_ADDRESS}`;
  return describeError(error);
}
