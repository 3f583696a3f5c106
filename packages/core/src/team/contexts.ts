import * as z from "zod";
import { SlotworkError } from "../common/errors.ts";
import { own } from "../common/json.ts";
import { LIMITS } from "../common/limits.ts";
import { closedObject, didYouMean } from "../common/parse-with.ts";
import type { Layer, NamedLayer } from "../layer/layer.ts";
import { layerInputSchema } from "../layer/layer-text.ts";
import { matchesTool } from "../layer/tool-id.ts";
import type { CallLimit } from "./call-limits.ts";
import { callLimitsSchema } from "./call-limits.ts";
import { offerListSchema } from "./offers.ts";
import type { Groups } from "./people.ts";
import { peopleSchema, plainNameSchema, withGroupMembers } from "./people.ts";

export const contextNameSchema = plainNameSchema;

export const contextSchema = closedObject({
  name: contextNameSchema,
  extends: z
    .preprocess((names) => (typeof names === "string" ? [names] : names), z.array(contextNameSchema).max(20))
    .optional(),
  /** The tools that its MCP endpoint offers, and the graphs that a key bound to it may start. */
  tools: z.array(z.string().min(1)).max(LIMITS.connectionTools).optional(),
  /** The upstreams' resources and prompts that its endpoint offers, as `connection/uri` or `connection/name`. */
  resources: offerListSchema.optional(),
  prompts: offerListSchema.optional(),
  /** Who may run in it, and who may approve its calls. Left out or empty, everyone who may run. */
  runners: peopleSchema.optional(),
  approvers: peopleSchema.optional(),
  /** If there are any, only they and admins see it and what happens in it. */
  readers: peopleSchema.optional(),
  /** Who may tighten it without being an admin. */
  managers: peopleSchema.optional(),
  /** `false` keeps a person from approving a call in a run that they started. */
  selfApproval: z.boolean().optional(),
  /** Makes `tools` hold for runs too. */
  onlyListedTools: z.boolean().optional(),
  /** Adds its parents' tools, resources, prompts, runners, approvers and readers to its own. */
  inheritLists: z.boolean().optional(),
  /** How often each caller may call tools. They hold in the contexts that extend it too. */
  callLimits: callLimitsSchema.optional(),
  layer: layerInputSchema,
});
export type TeamContext = z.infer<typeof contextSchema>;

export const PEOPLE_LISTS = ["runners", "approvers", "readers", "managers"] as const;
export const CONTEXT_LISTS = ["extends", "tools", "resources", "prompts", ...PEOPLE_LISTS] as const;
/** Each with its value where it is not set. */
export const CONTEXT_SWITCHES = { selfApproval: true, onlyListedTools: false, inheritLists: false };
/** Each setting beside the layer, as it is where nothing is said. */
export const UNSET_CONTEXT = {
  ...Object.fromEntries(CONTEXT_LISTS.map((list) => [list, []])),
  ...CONTEXT_SWITCHES,
  callLimits: {},
};
type InheritedList = "tools" | "resources" | "prompts" | "runners" | "approvers" | "readers";

/** The admins' side of the configuration. */
export interface Policy {
  teamLayer: Layer;
  contexts: TeamContext[];
  /** Holds for every run that names no context. */
  defaultContext?: string;
  /** With no default, a run that names no context is refused. */
  requireContext?: boolean;
  groups?: Groups;
  /** By context, the paths of the fields in its layer that a manager set. */
  managed?: Record<string, string[]>;
  /** Deleted contexts that had readers. What happened in them stays closed to all but admins. */
  closedContexts?: string[];
}

/** A context after those that it extends, each once. */
export function contextChain(contexts: readonly TeamContext[], name: string): TeamContext[] {
  const chain = new Set<TeamContext>();
  const visit = (current: string, trail: string[]): void => {
    if (trail.includes(current))
      throw new SlotworkError(
        "invalid",
        `Contexts cannot extend each other in a circle: ${[...trail, current].join(" → ")}.`,
      );
    const context = contexts.find((candidate) => candidate.name === current);
    if (!context)
      throw new SlotworkError(
        "invalid",
        `There is no context "${current}".${didYouMean(
          current,
          contexts.map((known) => known.name),
        )}`,
      );
    if (chain.has(context)) return;
    for (const parent of context.extends ?? []) visit(parent, [...trail, current]);
    chain.add(context);
  };
  visit(name, []);
  return [...chain];
}

const inForce = new WeakMap<Policy, Map<string, TeamContext>>();

function resolveContext(policy: Policy, context: TeamContext): TeamContext {
  const parents = (context.extends ?? []).flatMap((name) => contextInForce(policy, name) ?? []);
  const listOf = (list: InheritedList): string[] =>
    [context, ...(context.inheritLists ? parents : [])].flatMap((source) => source[list] ?? []);
  const people = (list: InheritedList): string[] => withGroupMembers(listOf(list), policy.groups);
  return {
    ...context,
    tools: [...new Set(listOf("tools"))],
    resources: listOf("resources"),
    prompts: listOf("prompts"),
    runners: people("runners"),
    approvers: people("approvers"),
    readers: people("readers"),
    managers: withGroupMembers(context.managers, policy.groups),
    selfApproval: [context, ...parents].every(({ selfApproval }) => selfApproval !== false),
    onlyListedTools: [context, ...parents].some(({ onlyListedTools }) => onlyListedTools),
  };
}

/** A context as it holds: with what it takes from its parents, and with its groups' members. Every decision reads this. */
export function contextInForce(policy: Policy, name: string | null | undefined): TeamContext | undefined {
  const known = inForce.get(policy) ?? new Map<string, TeamContext>();
  inForce.set(policy, known);
  const context = known.get(name ?? "") ?? policy.contexts.find((candidate) => candidate.name === name);
  if (context && !known.has(context.name)) {
    contextChain(policy.contexts, context.name);
    known.set(context.name, resolveContext(policy, context));
  }
  return known.get(name ?? "");
}

export function contextsInForce(policy: Policy): TeamContext[] {
  return policy.contexts.flatMap(({ name }) => contextInForce(policy, name) ?? []);
}

/** A context, and those that extend it at any distance. With no name, all. */
export function contextsUnder(policy: Policy, name: string | undefined): string[] {
  return policy.contexts
    .map((context) => context.name)
    .filter((other) => name === undefined || contextChain(policy.contexts, other).some((link) => link.name === name));
}

export function adminLayers(policy: Policy, contextName?: string | null): NamedLayer[] {
  const contexts = contextName ? contextChain(policy.contexts, contextName) : [];
  const { onlyListedTools, tools } = contextInForce(policy, contextName) ?? {};
  return [
    { kind: "team", name: "team", layer: policy.teamLayer },
    ...contexts.map(({ name, layer }): NamedLayer => {
      const managed = own(policy.managed, name);
      return {
        kind: "context",
        name,
        layer,
        ...(managed?.length && { managed }),
        ...(name === contextName && onlyListedTools && { onlyTools: tools }),
      };
    }),
  ];
}

/** The team layer and each context's, side by side: not a stack. */
export function everyLayer(policy: Policy): NamedLayer[] {
  return [
    ...adminLayers(policy),
    ...policy.contexts.map(({ name, layer }): NamedLayer => ({ kind: "context", name, layer })),
  ];
}

export function contextOffers(context: TeamContext, toolId: string): boolean {
  return context.tools?.some((pattern) => matchesTool(pattern, toolId)) ?? false;
}

/** The limits on a tool in a context, each with the context and the pattern that set it. */
export function callLimitsOn(
  policy: Policy,
  contextName: string | undefined,
  toolId: string,
): (CallLimit & { context: string; pattern: string })[] {
  if (!contextName || !contextInForce(policy, contextName)) return [];
  return contextChain(policy.contexts, contextName).flatMap(({ name, callLimits = {} }) =>
    Object.entries(callLimits).flatMap(([pattern, limit]) =>
      matchesTool(pattern, toolId) ? { ...limit, context: name, pattern } : [],
    ),
  );
}
