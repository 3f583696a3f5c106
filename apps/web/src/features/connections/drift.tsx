import type { ToolChange } from "@slotwork/core/signature";
import { describeToolChange } from "@slotwork/core/signature";
import { useMutation } from "@tanstack/react-query";
import { diffJson } from "diff";
import { CirclePauseIcon } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/lib/api";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { cn, TONES } from "@/ui/cn";
import { Badge, Folded } from "@/ui/display";

function ToolDifference({ change: { before, after } }: { change: ToolChange }): ReactNode {
  return (
    <pre className="wrap-anywhere whitespace-pre-wrap rounded-lg bg-sunken p-3 font-mono text-xs">
      {[...diffJson(before ?? {}, after ?? {}).entries()].map(([position, { added, removed, value }]) => (
        <span key={position} className={cn("block", added && TONES.good, removed && TONES.bad)}>
          {value.replace(/\n$/, "").replace(/^/gm, added ? "+ " : removed ? "- " : "  ")}
        </span>
      ))}
    </pre>
  );
}

/** How a server's tools have changed since they were last accepted. */
export function Drift({ id, changes }: { id: string; changes: readonly ToolChange[] }): ReactNode {
  const accept = useMutation(api.connections.acceptChange.mutationOptions());
  const canAccept = useCan("administer");
  return changes.map((change) => (
    <div key={change.name} className="flex flex-col gap-2 border-t pt-3">
      <div className="flex flex-wrap items-center gap-2">
        <code className="font-semibold text-xs">{change.name}</code>
        {change.held && (
          <Badge tone="warn" icon={CirclePauseIcon}>
            Held back
          </Badge>
        )}
        <span className="flex-1 text-muted">{describeToolChange(change)}</span>
        {canAccept && (
          <Button small onClick={() => accept.mutate({ id, tool: change.name, seen: change.after })}>
            {change.held ? "Accept the change" : "Dismiss"}
          </Button>
        )}
      </div>
      <Folded title="Difference">
        <ToolDifference change={change} />
      </Folded>
    </div>
  ));
}
