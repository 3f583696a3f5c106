import type { Policy } from "@slotwork/core/team";
import { AVOIDABLE, canBeAvoided } from "@slotwork/core/team";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ConfirmButton } from "@/features/dependents/confirm";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { useCan } from "@/lib/session";
import { Notice } from "@/ui/display";

function stateOf({ contexts, requireContext, defaultContext }: Policy): string {
  if (requireContext)
    return `Every run must have a context${defaultContext ? `. One that names none gets ${defaultContext}` : ""}.`;
  if (defaultContext) return `A run that names no context gets ${defaultContext}.`;
  return contexts.length === 0
    ? "To give people different rules, make a context for each, then require a context so that no run goes round them."
    : "A run need not name a context.";
}

/** It is always shown with the team layer, and with a context only as a warning. */
export function RequiredContext({ policy, isTeamLayer }: { policy: Policy; isTeamLayer: boolean }): ReactNode {
  const canEdit = useCan("administer");
  const save = useMutation(api.contexts.require.mutationOptions(SHOWS_OWN_ERROR));
  const [isAvoidable, required] = [canBeAvoided(policy), !policy.requireContext];
  if (!isAvoidable && !isTeamLayer) return null;
  return (
    <Notice tone={isAvoidable ? "warn" : undefined}>
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <span className="min-w-48 flex-1">{isAvoidable ? AVOIDABLE : stateOf(policy)}</span>
        {canEdit && (policy.contexts.length > 0 || !required) && (
          <ConfirmButton
            key={String(required)}
            label={required ? "Require a context" : "Stop requiring one"}
            title={required ? "Require a context?" : "Stop requiring a context?"}
            lead={
              required
                ? "With no default context, a run that names none is then refused."
                : "With no default context, a run can then avoid the contexts' rules."
            }
            change={{ action: "contexts.require", required }}
            onConfirm={() => save.mutateAsync({ required })}
          />
        )}
      </div>
    </Notice>
  );
}
