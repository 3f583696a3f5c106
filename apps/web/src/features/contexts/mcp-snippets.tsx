import type { ReactNode } from "react";
import { useState } from "react";
import { useSession } from "@/lib/session";
import { Code, Segments } from "@/ui/display";
import { Checkbox } from "@/ui/form";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/page";

function snippetsFor(name: string, url: string, withKey: boolean): Record<string, unknown> {
  const headers = { Authorization: "Bearer YOUR_KEY" };
  const server = { url, ...(withKey && { headers }) };
  const id = `slotwork-${name.replace(/[^\w-]/g, "_")}`;
  return {
    "Claude Code": `claude mcp add --transport http ${id} ${url}${withKey ? ' --header "Authorization: Bearer YOUR_KEY"' : ""}`,
    Cursor: { mcpServers: { [id]: server } },
    "VS Code": { servers: { [id]: { type: "http", ...server } } },
    TypeScript: [
      'import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";\n',
      'const client = new Client({ name: "my-agent", version: "1" });',
      `const url = new URL(${JSON.stringify(url)});`,
      `await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers: ${JSON.stringify(headers)} } }));`,
    ].join("\n"),
  };
}

export function McpSnippets({ name }: { name: string }): ReactNode {
  const url = `${useSession().origin}/mcp/${encodeURIComponent(name)}`;
  const [withKey, setWithKey] = useState(false);
  const snippets = snippetsFor(name, url, withKey);
  const [chosen, setChosen] = useState("Claude Code");
  return (
    <Panel
      title="MCP endpoint"
      lead={
        <>
          It serves the tools on this context's list, with its rules applied. Paste it into a client, which has you sign
          in. A script uses an{" "}
          <Link href="/team/keys" className="link">
            API key
          </Link>{" "}
          that is bound to the context.
        </>
      }
    >
      <Code label="Endpoint" value={url} />
      <Segments
        label="Client"
        value={chosen}
        onValue={setChosen}
        options={Object.keys(snippets).map((label) => [label, label] as const)}
      />
      {chosen !== "TypeScript" && (
        <Checkbox label="With a key, in place of signing in" checked={withKey} onChecked={setWithKey} />
      )}
      <Code label={`For ${chosen}`} value={snippets[chosen]} />
    </Panel>
  );
}
