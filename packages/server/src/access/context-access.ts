import { SlotworkError } from "@slotwork/core/common";
import type { Policy, TeamContext } from "@slotwork/core/team";
import { contextChain, isAmong } from "@slotwork/core/team";
import type { Actor } from "./actor.ts";

/** The context that applies to this actor: their key's, the one that they name, or else the team's default. */
export function contextOf(policy: Policy, actor: Actor, named: string | undefined): TeamContext | undefined {
  if (actor.context && named && named !== actor.context)
    throw new SlotworkError("forbidden", `This key is bound to the context "${actor.context}".`);
  const name = actor.context ?? (named || policy.defaultContext);
  const context = name === undefined ? undefined : contextChain(policy.contexts, name).at(-1);
  if (!isAmong(context?.runners, actor))
    throw new SlotworkError("forbidden", `You are not among those who may run in the context "${name}".`);
  return context;
}
