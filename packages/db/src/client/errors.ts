import { isSlotworkError } from "@slotwork/core/common";

export function isUniqueViolation(error: unknown): boolean {
  return (error as { code?: string } | undefined)?.code === "P2002";
}

/** PostgreSQL's classes for a lost connection, a rollback, a lack of resources and a shutdown, and Prisma's codes for such. */
const TRANSIENT_CODE = /^((08|40|53)[0-9A-Z]{3}|57P0\d|P10(01|02|08|17)|P20(24|28|34|37))$/;
const NETWORK_CODES = [
  "ECONNREFUSED",
  "ECONNRESET",
  "EPIPE",
  "ETIMEDOUT",
  "EHOSTUNREACH",
  "ENETUNREACH",
  "ENOTFOUND",
  "EAI_AGAIN",
];
const ADAPTER_KINDS = ["DatabaseNotReachable", "ConnectionClosed", "SocketTimeout", "TooManyConnections"];
/** The `pg` package gives these no code, so they are known by their whole text. */
const UNCODED = [
  "Connection terminated",
  "Connection terminated unexpectedly",
  "Connection terminated due to connection timeout",
  "timeout exceeded when trying to connect",
  "Client has encountered a connection error and is not queryable",
  "Client was closed and is not queryable",
];

interface DatabaseError {
  code?: string;
  originalCode?: string;
  kind?: string;
  message?: string;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

/** Whether the same query may work later: the database is restarting, unreachable or overloaded. */
export function isTransient(error: unknown): boolean {
  if (typeof error !== "object" || error === null || isSlotworkError(error)) return false;
  const { code = "", originalCode = "", kind = "", message = "", cause, meta } = error as DatabaseError;
  return (
    TRANSIENT_CODE.test(code) ||
    TRANSIENT_CODE.test(originalCode) ||
    NETWORK_CODES.includes(code) ||
    ADAPTER_KINDS.includes(kind) ||
    UNCODED.includes(message) ||
    isTransient(meta?.driverAdapterError ?? cause)
  );
}
