import type { Step, StepOf, StepType } from "./step.ts";

interface StepKind<Type extends StepType> {
  title: string;
  /** Whether the editor offers it. */
  canBeAdded: boolean;
  /** The settings that hold templates, in the order in which their parameters are asked for. */
  templates: (keyof StepOf<Type>["configuration"])[];
  /** What it can call: the tools whose chips it mentions, the one that its settings name, or none. */
  tools: "mentioned" | "named" | "none";
  /** Whether what its edges hand over is read, or passed on, beside its prompt. Otherwise only an empty prompt takes it. */
  readsHistory: boolean;
  /** Whether its edges carry labels, of which it takes one. */
  hasBranches: boolean;
}

/** What documents, edits and the editor need to know of each type of step. */
export const STEP_KINDS: { [Type in StepType]: StepKind<Type> } = {
  generate: {
    title: "Generate",
    canBeAdded: true,
    templates: ["each", "system", "prompt", "repeat"],
    tools: "mentioned",
    readsHistory: true,
    hasBranches: false,
  },
  compose: {
    title: "Compose",
    canBeAdded: true,
    templates: ["each", "prompt", "value", "repeat"],
    tools: "none",
    readsHistory: false,
    hasBranches: false,
  },
  plan: {
    title: "Plan",
    canBeAdded: true,
    templates: ["each", "prompt", "repeat"],
    tools: "mentioned",
    readsHistory: true,
    hasBranches: false,
  },
  ask: {
    title: "Ask user",
    canBeAdded: true,
    templates: ["prompt"],
    tools: "none",
    readsHistory: false,
    hasBranches: false,
  },
  call: {
    title: "Call tool",
    canBeAdded: true,
    templates: ["each", "prompt", "arguments", "repeat"],
    tools: "named",
    readsHistory: false,
    hasBranches: false,
  },
  route: {
    title: "Route",
    canBeAdded: true,
    templates: ["prompt", "rules"],
    tools: "none",
    readsHistory: true,
    hasBranches: true,
  },
  placeholder: {
    title: "Placeholder",
    canBeAdded: false,
    templates: ["prompt"],
    tools: "none",
    readsHistory: false,
    hasBranches: false,
  },
};

export const STEP_TYPES = (Object.keys(STEP_KINDS) as StepType[]).filter((type) => STEP_KINDS[type].canBeAdded);

/** A step whose settings name the one tool that it calls. */
export function namesItsTool(step: Step): step is Extract<Step, { configuration: { tool: string } }> {
  return STEP_KINDS[step.type].tools === "named";
}

export function canLoop({ type }: Step): boolean {
  return STEP_KINDS[type].templates.some((key) => key === "each");
}

/** False for a step whose other settings say all, unless it has a prompt anyway. */
export function usesItsPrompt(step: Step): boolean {
  if (namesItsTool(step)) return false;
  const hasOtherSource = "value" in step.configuration || (step.type === "route" && step.configuration.by === "rule");
  return !hasOtherSource || step.configuration.prompt !== "";
}
