import { APICallError } from "@ai-sdk/provider";
import { isObject, isSlotworkError, truncate } from "@slotwork/core/common";
import type { ProviderKind } from "@slotwork/core/connection";
import type { Usage } from "@slotwork/core/run";
import { rootCause, wasRefused } from "../outbound/client.ts";
import { retryAfterMs } from "../outbound/rate-limited.ts";
import { PROVIDERS } from "./providers.ts";

/** A model call that went wrong, in words for the person who has to act. */
export class ModelError extends Error {
  constructor(
    message: string,
    readonly fix: string,
    readonly facts: { retryable?: boolean; waitMs?: number; pausesConnection?: boolean; usage?: Usage } = {},
  ) {
    super(message);
  }
}

/** Waiting does not mend these, though most come as 429. */
const BILLING =
  /insufficient_quota|credit.balance|billing_(error|hard|not_active)|spend.?(ing )?(cap|limit)|usage limits?|"quotaId":\s*"[^"]*PerDay/i;

/** How long the provider asks us to wait. Gemini says it in the body. */
function askedWaitMs({ responseHeaders: headers = {}, responseBody = "" }: APICallError): number | undefined {
  const inBody = /"retryDelay":\s*"(\d+(\.\d+)?)s"/.exec(responseBody)?.[1];
  return retryAfterMs((name) => headers[name]) ?? (inBody === undefined ? undefined : Number(inBody) * 1000);
}

export function modelErrorOf(error: unknown, kind: ProviderKind): ModelError {
  if (error instanceof ModelError) return error;
  if (isSlotworkError(error)) return new ModelError(error.message, "Mend that, then retry.");
  const status = APICallError.isInstance(error) ? (error.statusCode ?? 0) : 0;
  if (!APICallError.isInstance(error) || status < 400) {
    const cause =
      isObject(error) && typeof error.message === "string" && !(error instanceof Error)
        ? error.message
        : rootCause(error).message;
    if (wasRefused(error)) return new ModelError(cause, "Restart the worker with that setting, then retry.");
    const isBilling = BILLING.test(cause);
    return new ModelError(
      `The call to the provider broke off: ${truncate(cause, 500)}.`,
      "Check the connection's address and that the provider is up, then retry.",
      { retryable: !isBilling },
    );
  }
  const said = `The provider answered ${status}: ${truncate(error.message || "no reason given", 500).replace(/\.$/, "")}.`;
  const waitMs = askedWaitMs(error);
  if (
    status === 402 ||
    BILLING.test(error.responseBody ?? "") ||
    (PROVIDERS[kind].bare429IsBilling && status === 429 && waitMs === undefined)
  )
    return new ModelError(said, "Check the account's billing and limits with the provider, then retry.");
  if (status === 401 || status === 403)
    return new ModelError(said, "Check the API key on the Connections page, then retry.");
  const retryable =
    error.responseHeaders?.["x-should-retry"] !== "false" && (status >= 500 || [408, 409, 429].includes(status));
  return new ModelError(
    said,
    retryable ? "Retry the run when the provider has recovered." : "Check the model's name and the step's settings.",
    { retryable, waitMs, pausesConnection: retryable && (status === 429 || Boolean(waitMs)) },
  );
}
