import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf, SlotworkError } from "@slotwork/core/common";

export interface ListenOptions {
  port?: number;
  host?: string;
  dev?: boolean;
}

export const DEFAULT_PORT = 3000;
export const LOOPBACK = "127.0.0.1";

export async function listenOn(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const isBusy = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new SlotworkError(
      "invalid",
      isBusy
        ? `Port ${port} is in use. Choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${messageOf(error)}`,
    );
  }
}

export function publicUrl(port: number): string {
  return process.env.SLOTWORK_URL || `http://${LOOPBACK}:${port}`;
}

/** A part that `start` launched also stops when `start` is killed, since their channel closes. */
export function askedToStop(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"]) process.on(event, resolve);
  });
}
