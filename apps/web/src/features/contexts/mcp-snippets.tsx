import type { ReactNode } from "react";
import { useState } from "react";
import { useSession } from "@/lib/session";
import { Code, Segments } from "@/ui/display";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/page";

function snippetsFor(name: string, url: string): Record<string, unknown> {
  const headers = { Authorization: "Bearer YOUR_KEY" };
  const id = `slotwork-${name.replace(/[^\w-]/g, "_")}`;
  return {
    "Claude Code": `claude mcp add --transport http ${id} ${url} --header "Authorization: Bearer YOUR_KEY"`,
    Cursor: { mcpServers: { [id]: { url, headers } } },
    "VS Code": { servers: { [id]: { type: "http", url, headers } } },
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
  const snippets = snippetsFor(name, url);
  const [chosen, setChosen] = useState("Claude Code");
  return (
    <Panel
      title="MCP endpoint"
      lead={
        <>
          It serves the tools on this context's list, with its rules applied. Use an{" "}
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
      <Code label={`For ${chosen}`} value={snippets[chosen]} />
    </Panel>
  );
}
