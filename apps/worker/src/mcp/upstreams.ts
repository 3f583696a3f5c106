import { once } from "node:events";
import { Client, type Transport } from "@modelcontextprotocol/client";
import type { Database, Notifications } from "@slotwork/db/client";
import { addJob } from "@slotwork/db/queue";
import type { ConnectionConfig } from "@slotwork/server/config";
import { loadTeamConfig } from "@slotwork/server/config";
import { secretOf } from "@slotwork/server/connections";
import { LRUCache } from "lru-cache";
import type { Calling, Grants } from "../oauth/grants.ts";
import { withBearer } from "../oauth/grants.ts";
import type { Outbound } from "../outbound/client.ts";
import { OlderQuestions } from "./older-questions.ts";
import type { StdioServer } from "./stdio-servers.ts";
import { httpTransport, stdioTransport } from "./transports.ts";

export const IMPLEMENTATION = { name: "slotwork", version: "1" };
const CONNECT_MS = 15_000;
const MOST_OPEN = 500;

const settingsOf = ({ url, sealedSecret, auth }: ConnectionConfig): string => JSON.stringify([url, sealedSecret, auth]);

export interface Upstream {
  client: Client;
  questions: OlderQuestions;
}

/** One kept connection for each MCP server, and each person who signs in to it. One that breaks is dropped, and the next call makes another. */
export class Upstreams {
  private readonly open = new LRUCache<
    string,
    { settings: string; upstream: Promise<Upstream>; stopWatching: () => void }
  >({
    max: MOST_OPEN,
    dispose: ({ upstream, stopWatching }) => {
      stopWatching();
      upstream.then(({ client, questions }) => questions.whenIdle(() => client.close())).catch(() => {});
    },
  });

  constructor(
    private readonly db: Database,
    private readonly outbound: Outbound,
    private readonly grants: Grants,
    private readonly notifications: Notifications,
    readonly stdioServers: StdioServer[],
  ) {}

  get(calling: Calling): Promise<Upstream> {
    const [identity, settings] = [this.grants.identityOf(calling), settingsOf(calling.connection)];
    const known = this.open.get(identity);
    if (known?.settings === settings) return known.upstream;
    const onClose = (): void => this.drop(calling, upstream);
    const upstream: Promise<Upstream> = this.connectAnew(calling, onClose);
    const stopWatching = this.notifications.on(`config:${calling.teamId}`, () => {
      this.isOutdated(calling).then(
        (isOutdated) => isOutdated && onClose(),
        () => {},
      );
    });
    this.open.set(identity, { settings, upstream, stopWatching });
    upstream.catch(onClose);
    return upstream;
  }

  /** One that is not kept. Its caller closes it. */
  connectAnew(calling: Calling, onClose = (): void => {}): Promise<Upstream> {
    return this.connect(calling, false, onClose).catch((error: unknown) =>
      // This is how a server of the older transport answers a POST to its stream's address.
      calling.connection.url && [400, 404, 405].includes((error as { status?: number }).status ?? 0)
        ? this.connect(calling, true, onClose).catch(() => Promise.reject(error))
        : Promise.reject(error),
    );
  }

  drop(calling: Calling, upstream: Promise<Upstream>): void {
    const identity = this.grants.identityOf(calling);
    if (this.open.peek(identity)?.upstream === upstream) this.open.delete(identity);
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.open.values()].map(async ({ upstream }) => (await upstream).client.close()));
  }

  /** A stream that was opened with a secret or a grant must not outlive it. */
  private async isOutdated(calling: Calling): Promise<boolean> {
    const now = (await loadTeamConfig(this.db, calling.teamId)).connections.find(
      ({ id }) => id === calling.connection.id,
    );
    return !now || settingsOf(now) !== settingsOf(calling.connection) || (await this.grants.isLacking(calling));
  }

  private transportOf(calling: Calling, isOlder: boolean): Transport {
    const { teamId, connection } = calling;
    const authorized: Outbound = (url, init) =>
      this.grants.send(calling, (token) => this.outbound(url, { ...init, headers: withBearer(init?.headers, token) }));
    if (connection.url)
      return httpTransport(authorized, teamId, connection.url, secretOf(this.db, teamId, connection).headers, isOlder);
    const server = this.stdioServers.find(({ name }) => name === connection.name);
    if (!server) throw new Error("This worker's SLOTWORK_MCP_SERVERS does not define the server.");
    return stdioTransport(server);
  }

  private async connect(calling: Calling, isOlder: boolean, onClose: () => void): Promise<Upstream> {
    const { teamId, connection } = calling;
    const onChanged = (): void =>
      void addJob(this.db.prisma, "probe_connection", { teamId, id: connection.id }, 3).catch(() => {});
    const client = new Client(IMPLEMENTATION, {
      capabilities: { elicitation: { form: {} } },
      versionNegotiation: { mode: isOlder ? "legacy" : "auto" },
      inputRequired: { autoFulfill: false },
      listChanged: { tools: { autoRefresh: false, debounceMs: 500, onChanged } },
    });
    const questions = new OlderQuestions(client);
    const transport = this.transportOf(calling, isOlder);
    // The older transport waits for the server's first event with no limit of its own.
    const giveUp = isOlder ? AbortSignal.timeout(CONNECT_MS) : undefined;
    try {
      await Promise.race([
        client.connect(transport, { timeout: CONNECT_MS }),
        ...(giveUp ? [once(giveUp, "abort").then(() => giveUp.throwIfAborted())] : []),
      ]);
    } catch (error) {
      if (isOlder) await transport.close();
      throw error;
    }
    client.onclose = onClose;
    // The older transport would open a new stream by itself, to a session that was never initialized.
    if (isOlder) client.onerror = onClose;
    return { client, questions };
  }
}
