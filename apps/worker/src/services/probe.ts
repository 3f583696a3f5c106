import { LIMITS } from "@slotwork/core/common";
import type { ConnectionSecret } from "@slotwork/core/connection";
import type { ConnectionConfig } from "@slotwork/server/config";
import type { Probe } from "@slotwork/server/connections";
import { readUpTo } from "@slotwork/server/http";
import type { Services } from "./services.ts";

export type Finding = Omit<Probe, "checkedAt">;

/** A connection that is being tried. */
export interface ProbeTarget {
  services: Services;
  teamId: string;
  connection: ConnectionConfig;
  secret: ConnectionSecret;
}

const PROBE_MS = 15_000;

/** Sends one GET. `denied` is the finding if the other side refuses the credentials, which `credentials` names. */
export async function probeAddress(
  { outbound }: Services,
  url: string,
  headers: Record<string, string> | undefined,
  credentials: string,
): Promise<{ status: number; body: string; denied?: Finding }> {
  const response = await outbound(url, { headers, redirect: "manual", signal: AbortSignal.timeout(PROBE_MS) });
  const { status } = response;
  const body = (await readUpTo(response, 4 * LIMITS.textBytes)).data.toString("utf8");
  if (status !== 401 && status !== 403) return { status, body };
  return { status, body, denied: { ok: false, message: `It answered ${status}. Check its ${credentials}.` } };
}
