// The SDK's transports, made to carry every digit of a long number.

import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import {
  deserializeMessage,
  type JSONRPCMessage,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { LIMITS, megabytes, stringifyJson, unwrapLongNumbers, wrapLongNumbers } from "@slotwork/core/common";
import type { Outbound } from "../outbound/client.ts";
import { readInTurn } from "../outbound/large-replies.ts";
import { throwIfRateLimited } from "../outbound/rate-limited.ts";
import { rewriteJson } from "../outbound/rewrite-json.ts";
import type { StdioServer } from "./stdio-servers.ts";

/** The parts of a server's message that hold its own values, and not the protocol's. */
const VALUE_KEYS = ["structuredContent", "_meta", "inputSchema", "outputSchema"];
const LONGEST_LINE = 2 * LIMITS.fileBytes;

const wrapValues = (json: string): string => wrapLongNumbers(json, VALUE_KEYS);

/** `isOlder` picks the HTTP+SSE transport of protocol 2024-11-05. */
export function httpTransport(
  outbound: Outbound,
  teamId: string,
  url: string,
  headers: Record<string, string> | undefined,
  isOlder: boolean,
): Transport {
  return new (isOlder ? SSEClientTransport : StreamableHTTPClientTransport)(new URL(url), {
    async fetch(target, init) {
      const body = typeof init?.body === "string" ? unwrapLongNumbers(init.body) : init?.body;
      const response = await throwIfRateLimited(await outbound(target, { ...init, body }));
      return rewriteJson(readInTurn(teamId, response), wrapValues);
    },
    requestInit: { headers },
  });
}

/** Stands in for the SDK's `ReadBuffer`. */
class MessageLines {
  private lines: string[] = [];
  private begun: Buffer[] = [];
  private begunBytes = 0;

  append(chunk: Buffer): void {
    const end = chunk.lastIndexOf("\n") + 1;
    if (end > 0) {
      this.lines = Buffer.concat([...this.begun, chunk.subarray(0, end)])
        .toString("utf8")
        .split("\n")
        .reverse();
      [this.begun, this.begunBytes] = [[], 0];
    }
    this.begun.push(chunk.subarray(end));
    this.begunBytes += chunk.length - end;
    if (this.begunBytes > LONGEST_LINE)
      throw new Error(`The server sent a message of over ${megabytes(LONGEST_LINE)}.`);
  }

  readMessage(): JSONRPCMessage | null {
    // Servers also log to their output.
    for (let line = this.lines.pop(); line !== undefined; line = this.lines.pop())
      if (line.trimStart().startsWith("{")) return deserializeMessage(wrapValues(line));
    return null;
  }

  clear(): void {
    [this.lines, this.begun, this.begunBytes] = [[], [], 0];
  }
}

/**
 * The SDK has no hook for the text on the pipes, and negotiates the protocol safely only for its own class. So two
 * private fields of an instance are used, which the test of long numbers over stdio watches.
 */
export function stdioTransport(server: StdioServer): Transport {
  const transport = new StdioClientTransport({ ...server, stderr: "ignore" });
  return Object.assign(transport as Transport, {
    _readBuffer: new MessageLines(),
    async send(this: { _process?: ChildProcess }, message: JSONRPCMessage): Promise<void> {
      const input = this._process?.stdin;
      if (!input) throw new Error("The server's process has ended.");
      if (!input.write(`${stringifyJson(message)}\n`)) await once(input, "drain");
    },
  });
}
