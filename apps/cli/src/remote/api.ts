import { setTimeout as sleep } from "node:timers/promises";
import { SlotworkError, withLongNumbers } from "@slotwork/core/common";
import type { FileRef } from "@slotwork/core/parameter";
import { createTRPCUntypedClient, httpLink, isTRPCClientError } from "@trpc/client";
import { DEFAULT_PORT, LOOPBACK } from "../serve/listen.ts";

const PATIENCE_MS = 60_000;

/** The server at SLOTWORK_URL. */
export class Api {
  readonly url = (process.env.SLOTWORK_URL || `http://${LOOPBACK}:${DEFAULT_PORT}`).replace(/\/+$/, "");
  private readonly headers = { authorization: `Bearer ${process.env.SLOTWORK_API_KEY}` };
  private readonly client = createTRPCUntypedClient({
    links: [httpLink({ url: `${this.url}/api/trpc`, headers: this.headers, fetch: withLongNumbers(fetch) })],
  });

  constructor() {
    if (!process.env.SLOTWORK_API_KEY)
      throw new SlotworkError(
        "invalid",
        "Set SLOTWORK_API_KEY to a key from the Team page, or from `slotwork bootstrap`.",
      );
  }

  mutate<Output>(procedure: string, input: unknown): Promise<Output> {
    return (this.client.mutation(procedure, input) as Promise<Output>).catch((error: unknown) => this.explain(error));
  }

  /** A run outlives a restart of the server, so whoever follows it waits for one too. */
  async read<Output>(procedure: string, input: unknown): Promise<Output> {
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(1000)) {
      try {
        return (await this.client.query(procedure, input)) as Output;
      } catch (error) {
        if (Date.now() > deadline || (isTRPCClientError(error) && error.data?.httpStatus < 500)) this.explain(error);
      }
    }
  }

  async get(route: string): Promise<Response> {
    const response = await fetch(this.url + route, { headers: this.headers }).catch((error: unknown) =>
      this.explain(error),
    );
    if (response.ok) return response;
    const { message } = (await response.json().catch(() => ({}))) as { message?: string };
    throw new SlotworkError(
      response.status < 500 ? "invalid" : "unavailable",
      message ?? `${route} answered ${response.status}.`,
    );
  }

  async download(route: string): Promise<Buffer> {
    return Buffer.from(await (await this.get(route)).arrayBuffer());
  }

  async upload(name: string, bytes: Buffer): Promise<FileRef> {
    const request = { method: "POST", headers: this.headers, body: new Uint8Array(bytes) };
    const response = await fetch(`${this.url}/api/files?name=${encodeURIComponent(name)}`, request);
    if (!response.ok)
      throw new SlotworkError("unavailable", `${name} was not uploaded: the server answered ${response.status}.`);
    return (await response.json()) as FileRef;
  }

  private explain(error: unknown): never {
    if (!isTRPCClientError(error) || !error.data)
      throw new SlotworkError("unavailable", `No Slotwork answers at ${this.url}. Start it, or set SLOTWORK_URL.`);
    throw new SlotworkError(error.data.code === "CONFLICT" ? "conflict" : "invalid", error.message);
  }
}
