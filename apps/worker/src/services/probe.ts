import { LIMITS } from "@slotwork/core/common";
import type { ConnectionSecret } from "@slotwork/core/connection";
import type { Probe } from "@slotwork/server/connections";
import { readUpTo } from "@slotwork/server/http";
import type { Calling } from "../oauth/grants.ts";
import type { Services } from "./services.ts";

export type Finding = Omit<Probe, "checkedAt">;

/** A connection that is being tried. */
export interface ProbeTarget extends Calling {
  services: Services;
  secret: ConnectionSecret;
}

export const PROBE_MS = 15_000;

export interface ProbeAnswer {
  status: number;
  body: string;
  headers: Record<string, string>;
}

/** Sends one GET. */
export async function probeAddress(
  { outbound }: Services,
  url: string,
  headers: Record<string, string> | undefined,
): Promise<ProbeAnswer> {
  const response = await outbound(url, { headers, redirect: "manual", signal: AbortSignal.timeout(PROBE_MS) });
  const body = (await readUpTo(response, 4 * LIMITS.textBytes)).data.toString("utf8");
  return { status: response.status, body, headers: Object.fromEntries(response.headers) };
}
