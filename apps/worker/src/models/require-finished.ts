import type { LanguageModelV3FinishReason } from "@ai-sdk/provider";
import { truncate } from "@slotwork/core/common";
import type { Usage } from "@slotwork/core/usage";
import { ModelError } from "./model-error.ts";

/** Other servers' words for a reply that has reached its end. Any word that is not known stops the step. */
const WHOLE =
  /^(stop|eos|eos_token|end|end_turn|stop_sequence|completed?|finished|normal|tool_calls?|tool_use|function_call)$/i;
const TOO_LONG = /^(length|max_tokens|model_length|model_context_window_exceeded)$/i;
const REFUSED = /safety|prohibited|recitation|sensitive|content_filter|^language$/i;
/** The same request would end the same way. */
const LASTING = /^MISSING_THOUGHT_SIGNATURE$/;

/** Throws unless the provider has said that its reply is whole. */
export function requireFinished(finish: LanguageModelV3FinishReason | undefined, refusal: string, usage: Usage): void {
  const { unified = "error", raw = "" } = finish ?? {};
  const reason = truncate(raw, 60);
  if (refusal || unified === "content-filter" || REFUSED.test(raw))
    throw new ModelError(
      `The model refused to answer${refusal ? `: ${truncate(refusal, 300).replace(/[^.!?…]$/, "$&.")}` : reason ? ` (${reason}).` : "."}`,
      "Reword the prompt, or choose another model.",
      { usage },
    );
  if (unified === "length" || TOO_LONG.test(raw))
    throw new ModelError(
      "The model's reply was cut off at its length limit.",
      "Ask for a shorter reply, raise the step's length, or choose a model with a higher limit.",
      { usage },
    );
  // The Responses API names a reason only for a reply that is incomplete, and the SDK lets a tool call outweigh it.
  if (raw ? WHOLE.test(raw) : unified === "stop" || unified === "tool-calls") return;
  if (!raw)
    throw new ModelError("The provider's reply broke off before its end.", "Retry the run.", {
      usage,
      retryable: true,
    });
  throw new ModelError(
    `The provider could not finish the reply (${reason}).`,
    "Retry the run, or choose another model.",
    {
      usage,
      retryable: !LASTING.test(raw),
    },
  );
}
