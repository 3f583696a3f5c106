import type { ErrorCode } from "@slotwork/core/common";
import { invalidInput, isSlotworkError, issuesOf, megabytes, SlotworkError } from "@slotwork/core/common";
import { isTransient, storable } from "@slotwork/db/client";
import { readUpTo } from "@slotwork/server/http";
import { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import * as z from "zod";
import { TooManyRequests } from "./access";
import { logError } from "./log";

const TRPC_CODES = {
  invalid: "BAD_REQUEST",
  rejected: "BAD_REQUEST",
  not_found: "NOT_FOUND",
  conflict: "CONFLICT",
  forbidden: "FORBIDDEN",
  unauthenticated: "UNAUTHORIZED",
  too_large: "PAYLOAD_TOO_LARGE",
  unavailable: "SERVICE_UNAVAILABLE",
} as const satisfies Record<ErrorCode, TRPCError["code"]>;

/** An error as a caller may see it. Anything unforeseen goes to the log, and not to them. */
export function publicError(error: unknown, where: string): TRPCError {
  if (error instanceof z.ZodError) return publicError(invalidInput(issuesOf(error)), where);
  if (isSlotworkError(error))
    return new TRPCError({ code: TRPC_CODES[error.code], message: error.message, cause: error });
  if (error instanceof TooManyRequests) return new TRPCError({ code: "TOO_MANY_REQUESTS", message: error.message });
  logError(error, where);
  return isTransient(error)
    ? new TRPCError({ code: "SERVICE_UNAVAILABLE", message: "The database cannot be reached just now. Try again." })
    : new TRPCError({
        code: "INTERNAL_SERVER_ERROR",
        message: "Slotwork met an internal error. The server's log has the cause.",
      });
}

/** In tRPC's shape, so that one kind of error comes from every route. */
export function errorResponse(error: unknown, where: string): Response {
  const shown = publicError(error, where);
  const status = getHTTPStatusCodeFromError(shown);
  const { message } = shown;
  const headers = error instanceof TooManyRequests ? { "retry-after": String(error.seconds) } : undefined;
  return Response.json(
    {
      message,
      error: {
        message,
        code: -32600,
        data: { code: shown.code, httpStatus: status, issues: isSlotworkError(error) ? error.issues : [] },
      },
    },
    { status, headers },
  );
}

export interface RequestBody {
  headers: Headers;
  body: AsyncIterable<Uint8Array> | null;
}

/** Refuses a body that is too large by its stated length, or as soon as it grows past the limit. */
export async function readBody(
  request: RequestBody,
  limit: number,
  refusal = `This request may be at most ${megabytes(limit)}.`,
): Promise<Buffer<ArrayBuffer>> {
  if (Number(request.headers.get("content-length")) > limit) throw new SlotworkError("too_large", refusal);
  const { data, isWhole } = await readUpTo(request, limit).catch(() => {
    throw new SlotworkError("invalid", "The request broke off before its end.");
  });
  if (!isWhole) throw new SlotworkError("too_large", refusal);
  return data;
}

export function attachment(name: string): string {
  return `attachment; filename*=UTF-8''${encodeURIComponent(storable(name)).replace(/['()*]/g, "_")}`;
}
