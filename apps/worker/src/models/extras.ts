import { LRUCache } from "lru-cache";
import { faultOf } from "./provider-fault.ts";

/** What a request asks for because it helps, and can do without. Each with the words in which a model refuses it. */
const REFUSALS = {
  // A deployment's name does not tell whether its model reasons, and one that does not refuses this.
  encryptedReasoning: /encrypted.content/i,
  // Most servers know only `max_tokens`, and OpenAI's newer models only its new name.
  olderLengthKey: /max_completion_tokens/,
  // Its text is sent in its place.
  pdf: /\bfiles?\b|file_data|pdf|content(\[\d*\])?[. ](part )?type|invalid message (format|content)/i,
  // The reply is checked against the schema either way.
  replyFormat: /(response|output|text)[_.]format|output_config|json_schema|tool_choice|schema|grammar/i,
};
export type Extra = keyof typeof REFUSALS;

/** The models that have refused encrypted reasoning, so that they are not asked for it at every turn. */
const withoutReasoning = new LRUCache<string, true>({ max: 10_000, ttl: 3_600_000 });

/** The extras of one turn. One that the provider refuses is left out of the next try. */
export class Extras {
  private readonly asked = new Set<Extra>();
  private readonly refused = new Set<Extra>();

  constructor(private readonly modelKey: string) {
    if (withoutReasoning.has(modelKey)) this.refused.add("encryptedReasoning");
  }

  /** Whether to ask for it. */
  ask(extra: Extra): boolean {
    if (!this.refused.has(extra)) this.asked.add(extra);
    return this.asked.has(extra);
  }

  /** Whether the error is about an extra, so that another try may work. */
  dropRefused(error: unknown): boolean {
    const fault = faultOf(error);
    const extra =
      (fault?.status === 400 || fault?.status === 422) &&
      [...this.asked].find((one) => REFUSALS[one].test(fault.cause));
    if (!extra) return false;
    this.asked.delete(extra);
    this.refused.add(extra);
    if (extra === "encryptedReasoning") withoutReasoning.set(this.modelKey, true);
    return true;
  }
}
