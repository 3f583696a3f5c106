import { APICallError, JSONParseError, TypeValidationError } from "@ai-sdk/provider";
import { isSlotworkError } from "@slotwork/core/common";
import type { Usage } from "@slotwork/core/usage";
import { rootCause, wasRefused } from "../outbound/client.ts";
import { describeError } from "../outbound/describe-error.ts";
import { retryAfterMs } from "../outbound/rate-limited.ts";
import type { ProviderFault } from "./provider-fault.ts";
import { faultOf } from "./provider-fault.ts";

interface ErrorFacts {
  retryable?: boolean;
  waitMs?: number;
  pausesConnection?: boolean;
  usage?: Usage;
  /** It is one of Slotwork's own limits, which no fallback or error edge gets round. */
  isLimit?: boolean;
  /** No step can use the connection until someone mends it. */
  blamesConnection?: boolean;
}

/** A model call that went wrong, in words for the person who has to act. */
export class ModelError extends Error {
  constructor(
    message: string,
    readonly fix: string,
    readonly facts: ErrorFacts = {},
  ) {
    super(message);
  }
}

/** What a provider's errors mean, where that differs. */
export interface ErrorHabits {
  /** Whether a 429 that names no time to come back means that a spending cap is reached. */
  bare429IsBilling?: boolean;
  /** What to do if the server does not speak this kind's API. */
  otherApiFix: string;
}

export const CHECK_MODEL = "Check the model's name and the step's settings.";

/** Waiting does not mend these, though most come as 429. */
const BILLING =
  /insufficient_quota|credit.balance|billing_(error|hard|not_active)|spend.?(ing )?(cap|limit)|usage limits?|"quotaId":\s*"[^"]*PerDay/i;
/** Gemini and xAI answer a wrong key with 400. */
const WRONG_KEY = /API_KEY_INVALID|API key (not valid|expired)|(incorrect|invalid|valid) API.key/i;

/** Faults of the request itself, which some servers report as their own, with a 500. The first that fits holds. */
const REQUEST_FAULTS: [said: RegExp, fix: string][] = [
  [
    /context.(length|size|window)|prompt (is )?too long|input (is )?too long|input token count|maximum prompt length|reduce the length/i,
    "The prompt is longer than this model's context. Give it less, or choose a model with a larger one, and start a new run.",
  ],
  [
    /(un|not |n't )support.{0,60}(image|audio|video|pdf|file|mime|media.type|content.{0,10}type|vision)|(image|audio|video|pdf|file|mime|media.type).{0,60}(not supported|unsupported|only supported)|invalid (image|file|mime)|not a multimodal/i,
    "The model does not take this type of file. Convert the file, or choose a model that reads it, and start a new run.",
  ],
  [/tools.{0,80}(too long|maximum|too many)|too many tools/i, "Give the step fewer tools, and start a new run."],
];

/** How long the provider asks us to wait. Gemini says it in the body. */
function askedWaitMs({ headers, body }: ProviderFault): number | undefined {
  const inBody = /"retryDelay":\s*"(\d+(\.\d+)?)s"/.exec(body)?.[1];
  return retryAfterMs((name) => headers[name]) ?? (inBody === undefined ? undefined : Number(inBody) * 1000);
}

export function refusesKey({ status, body }: ProviderFault): boolean {
  return status === 401 || status === 403 || (status === 400 && WRONG_KEY.test(body));
}

export function describeFault({ status, cause }: ProviderFault): string {
  return status ? `The provider answered ${status}: ${cause}.` : `The provider sent an error: ${cause}.`;
}

function errorOfFault(fault: ProviderFault, habits: ErrorHabits): ModelError {
  const { status = 500, cause, body, headers } = fault;
  const said = describeFault(fault);
  const waitMs = askedWaitMs(fault);
  const blamesConnection = true;
  if (status === 402 || BILLING.test(body) || (habits.bare429IsBilling && status === 429 && waitMs === undefined))
    return new ModelError(said, "Check the account's billing and limits with the provider, then retry.", {
      blamesConnection,
    });
  if (refusesKey(fault))
    return new ModelError(said, "Check the API key on the Connections page, then retry.", { blamesConnection });
  const known = status === 429 ? undefined : REQUEST_FAULTS.find(([pattern]) => pattern.test(cause));
  if (known) return new ModelError(said, known[1]);
  if (status === 413) return new ModelError(said, "Give it less text or smaller files, and start a new run.");
  if ((status === 404 || status === 405) && !/model|deployment/i.test(cause))
    return new ModelError(said, habits.otherApiFix);
  const retryable = headers["x-should-retry"] !== "false" && (status >= 500 || [408, 409, 429].includes(status));
  return new ModelError(said, retryable ? "Retry the run when the provider has recovered." : CHECK_MODEL, {
    retryable,
    waitMs,
    pausesConnection: retryable && (status === 429 || Boolean(waitMs)),
  });
}

function isInOtherFormat(error: unknown): boolean {
  const cause = APICallError.isInstance(error) ? error.cause : error;
  return TypeValidationError.isInstance(cause) || JSONParseError.isInstance(cause);
}

export function modelErrorOf(error: unknown, habits: ErrorHabits): ModelError {
  if (error instanceof ModelError) return error;
  if (isSlotworkError(error)) return new ModelError(error.message, "Mend that, then retry.");
  const fault = faultOf(error);
  if (fault) return errorOfFault(fault, habits);
  if (wasRefused(error))
    return new ModelError(rootCause(error).message, "Restart the worker with that setting, then retry.");
  // JSON that ends early is a stream that broke off.
  if (isInOtherFormat(error) && !JSONParseError.isInstance(error))
    return new ModelError("The server's reply is not in the format of this kind of connection.", habits.otherApiFix, {
      blamesConnection: true,
    });
  const cause = JSONParseError.isInstance(error) ? "Its reply broke off." : describeError(error);
  return new ModelError(`The call to the provider failed. ${cause}`, "Retry once that is mended.", {
    retryable: !/SSL|TLS|CERT/.test(String(rootCause(error).code)),
  });
}
