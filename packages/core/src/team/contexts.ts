import { z } from "zod";
import { SlotworkError } from "../common/errors.ts";
import { LIMITS } from "../common/limits.ts";
import { closedObject, didYouMean } from "../common/parse-with.ts";
import type { Layer, NamedLayer } from "../layer/layer.ts";
import { layerInputSchema } from "../layer/layer-text.ts";
import { matchesTool } from "../layer/tool-id.ts";
import type { Role } from "./roles.ts";
import { isAtLeast, ROLES } from "./roles.ts";

export const plainNameSchema = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,63}$/u, "Use up to 64 letters, digits, _, . and -, with no spaces.");
export const contextNameSchema = plainNameSchema;

/** Each entry is a member's e-mail address, or a role, which also covers the stronger ones. */
const peopleSchema = z
  .array(
    z
      .string()
      .trim()
      .toLowerCase()
      .refine(
        (entry) => ROLES.some((role) => role === entry) || z.email().safeParse(entry).success,
        `Give an e-mail address or a role: ${ROLES.join(", ")}.`,
      ),
  )
  .max(500);

export const contextSchema = closedObject({
  name: contextNameSchema,
  extends: z
    .preprocess((names) => (typeof names === "string" ? [names] : names), z.array(contextNameSchema).max(20))
    .optional(),
  /** The tools that its MCP endpoint offers, and the graphs that a key bound to it may start. */
  tools: z.array(z.string().min(1)).max(LIMITS.connectionTools).optional(),
  /** Who may run in it, and who may approve its calls. Left out or empty, everyone who may run. */
  runners: peopleSchema.optional(),
  approvers: peopleSchema.optional(),
  layer: layerInputSchema,
});
export type TeamContext = z.infer<typeof contextSchema>;

/** The admins' side of the configuration. */
export interface Policy {
  teamLayer: Layer;
  contexts: TeamContext[];
  /** Holds for every run that names no context. */
  defaultContext?: string;
}

export function isAmong(people: readonly string[] | undefined, person: { email: string; role: Role }): boolean {
  return (
    !people?.length ||
    people.includes(person.email) ||
    ROLES.some((role) => people.includes(role) && isAtLeast(person.role, role))
  );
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

export function adminLayers(policy: Policy, contextName?: string | null): NamedLayer[] {
  const contexts = contextName ? contextChain(policy.contexts, contextName) : [];
  return [
    { kind: "team", name: "team", layer: policy.teamLayer },
    ...contexts.map(({ name, layer }): NamedLayer => ({ kind: "context", name, layer })),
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
