import { Client, type Transport } from "@modelcontextprotocol/client";
import type { Database } from "@slotwork/db/client";
import { addJob } from "@slotwork/db/queue";
import type { ConnectionConfig } from "@slotwork/server/config";
import { secretOf } from "@slotwork/server/connections";
import { LRUCache } from "lru-cache";
import type { Outbound } from "../outbound/client.ts";
import { OlderQuestions } from "./older-questions.ts";
import type { StdioServer } from "./stdio-servers.ts";
import { httpTransport, stdioTransport } from "./transports.ts";

export const IMPLEMENTATION = { name: "slotwork", version: "1" };
const CONNECT_MS = 15_000;
const MOST_OPEN = 500;

export interface Upstream {
  client: Client;
  questions: OlderQuestions;
}

/** One kept connection for each MCP server. One that breaks is dropped, and the next call makes another. */
export class Upstreams {
  private readonly open = new LRUCache<string, { settings: string; upstream: Promise<Upstream> }>({
    max: MOST_OPEN,
    dispose: ({ upstream }) =>
      void upstream.then(({ client, questions }) => questions.whenIdle(() => client.close())).catch(() => {}),
  });

  constructor(
    private readonly db: Database,
    private readonly outbound: Outbound,
    readonly stdioServers: StdioServer[],
  ) {}

  get(teamId: string, connection: ConnectionConfig): Promise<Upstream> {
    const settings = `${connection.url} ${connection.sealedSecret}`;
    const known = this.open.get(connection.id);
    if (known?.settings === settings) return known.upstream;
    const upstream = this.connect(teamId, connection, () => this.drop(connection, upstream));
    this.open.set(connection.id, { settings, upstream });
    upstream.catch(() => this.drop(connection, upstream));
    return upstream;
  }

  drop({ id }: ConnectionConfig, upstream: Promise<Upstream>): void {
    if (this.open.peek(id)?.upstream === upstream) this.open.delete(id);
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.open.values()].map(async ({ upstream }) => (await upstream).client.close()));
  }

  private transportOf(teamId: string, connection: ConnectionConfig): Transport {
    if (connection.url)
      return httpTransport(this.outbound, teamId, connection.url, secretOf(this.db, teamId, connection).headers);
    const server = this.stdioServers.find(({ name }) => name === connection.name);
    if (!server) throw new Error("This worker's SLOTWORK_MCP_SERVERS does not define the server.");
    return stdioTransport(server);
  }

  private async connect(teamId: string, connection: ConnectionConfig, onClose: () => void): Promise<Upstream> {
    const onChanged = (): void =>
      void addJob(this.db.prisma, "probe_connection", { teamId, id: connection.id }, 3).catch(() => {});
    const client = new Client(IMPLEMENTATION, {
      capabilities: { elicitation: { form: {} } },
      versionNegotiation: { mode: "auto" },
      inputRequired: { autoFulfill: false },
      listChanged: { tools: { autoRefresh: false, debounceMs: 500, onChanged } },
    });
    const questions = new OlderQuestions(client);
    await client.connect(this.transportOf(teamId, connection), { timeout: CONNECT_MS });
    client.onclose = onClose;
    return { client, questions };
  }
}
