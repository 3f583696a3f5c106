// How each provider is told how much a model is to reason.

import type { JSONObject } from "@ai-sdk/provider";
import type { ModelSettings } from "@slotwork/core/graph";

export type ReasoningOptions = (level: NonNullable<ModelSettings["reasoning"]>, model: string) => JSONObject;

/** For models that take a number of tokens. 1,024 is the least that Anthropic takes, and 24,576 the most for Gemini Flash. */
const BUDGETS = { none: 0, low: 1024, medium: 8192, high: 24_576 };

/** OpenAI's own models that are known not to reason. */
export const WITHOUT_REASONING = /^(ft:)?(chat)?gpt-[34]|-chat/;
/** From Claude 4.6 on, an effort takes the place of a budget. */
const TAKES_EFFORT = /claude-[a-z]+-(4[-.][6-9](?!\d)|[5-9])/;

/** The SDK leaves the effort out for a name that it does not know, such as that of an Azure deployment. */
export const openAiReasoning: ReasoningOptions = (level, model) => ({
  reasoningEffort: level,
  forceReasoning: !WITHOUT_REASONING.test(model),
});

export const anthropicReasoning: ReasoningOptions = (level, model) => {
  if (level === "none") return { thinking: { type: "disabled" } };
  return TAKES_EFFORT.test(model)
    ? { thinking: { type: "adaptive" }, effort: level }
    : { thinking: { type: "enabled", budgetTokens: BUDGETS[level] } };
};

export const geminiReasoning: ReasoningOptions = (level, model) => ({
  thinkingConfig: /gemini-2/.test(model)
    ? { thinkingBudget: BUDGETS[level] }
    : { thinkingLevel: level === "none" ? "minimal" : level },
});

export const chatReasoning: ReasoningOptions = (level) => ({ reasoningEffort: level });
