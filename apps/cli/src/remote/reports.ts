import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Api } from "./api.ts";

/** Prints the same CSV that the page offers, as it comes. */
export async function printReport(name: "usage" | "audit" | "calls", filter: Record<string, string>): Promise<void> {
  const response = await new Api().get(`/api/${name}/export?${new URLSearchParams(filter)}`);
  await pipeline(Readable.from(response.body ?? []), process.stdout);
}
