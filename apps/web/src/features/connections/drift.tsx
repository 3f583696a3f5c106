import type { JsonObject } from "@slotwork/core/common";
import { mapValues, own, stringifyJson, truncate } from "@slotwork/core/common";
import type { OrphanedRule } from "@slotwork/core/policy";
import type { ToolChange } from "@slotwork/core/signature";
import { describeToolChange } from "@slotwork/core/signature";
import { useMutation, useQuery } from "@tanstack/react-query";
import { diffJson } from "diff";
import equal from "fast-deep-equal";
import { CirclePauseIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { cn, TONES } from "@/ui/cn";
import { Badge, Folded, Notice } from "@/ui/display";
import { Labelled, Select } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { Modal } from "@/ui/overlay";
import { Loaded } from "@/ui/page";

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

const GIVE_UP = " give up";

/** A choice is for the rule as it read then. */
const choiceKey = ({ id, rule }: OrphanedRule): string => stringifyJson([id, (rule ?? null) as JsonObject | null]);

function RuleDecision({
  rule,
  gained,
  value,
  onValue,
}: {
  rule: OrphanedRule;
  gained: string[];
  value: string;
  onValue: (value: string) => void;
}): ReactNode {
  return (
    <Labelled
      label={`The rule for ${rule.id}`}
      hint={[
        rule.rule ? `It says ${truncate(stringifyJson(rule.rule), 300)}.` : "A condition for approval compares it.",
        rule.canBeCarried ? "" : "It is part of a graph. To keep it, edit and publish that graph first.",
      ].join(" ")}
    >
      <Select
        value={value}
        onValue={onValue}
        options={[
          ["", "Choose…"],
          ...(rule.canBeCarried ? gained : []).map((name) => [name, `Carry it over to "${name}"`] as const),
          [GIVE_UP, "Give it up"],
        ]}
      />
    </Labelled>
  );
}

interface AcceptDialogProps {
  id: string;
  /** The one that was on show when it was opened. A newer one is refused. */
  change: ToolChange;
  /** Set once the tool has changed again. */
  onShowNewer?: () => void;
  onClose: () => void;
}

function AcceptDialog({ id, change, onShowNewer, onClose }: AcceptDialogProps): ReactNode {
  const orphans = useQuery(api.connections.orphanedRules.queryOptions({ id, tool: change.name }, { gcTime: 0 }));
  const accept = useMutation(api.connections.acceptChange.mutationOptions({ ...SHOWS_OWN_ERROR, onSuccess: onClose }));
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const send = (listed: OrphanedRule[]): Promise<unknown> => {
    const byId = <T,>(pick: (rule: OrphanedRule) => T): Record<string, T> =>
      Object.fromEntries(listed.map((rule) => [rule.id, pick(rule)]));
    const decisions = byId((rule) => own(chosen, choiceKey(rule)) ?? "");
    const rules = mapValues(decisions, (to) => (to === GIVE_UP ? null : to));
    const seenRules = byId(({ rule }) => (rule ?? null) as JsonObject | null);
    return accept.mutateAsync({ id, tool: change.name, seen: change.after, rules, seenRules });
  };
  return (
    <Modal wide title={`Accept the change to ${change.name}?`} lead={describeToolChange(change)} onClose={onClose}>
      {onShowNewer && (
        <Notice tone="warn">
          <p>The tool has changed again since you opened this.</p>
          <Button small className="mt-2" onClick={onShowNewer}>
            Show the new difference
          </Button>
        </Notice>
      )}
      <ToolDifference change={change} />
      <Loaded query={orphans}>
        {(listed) => (
          <GuardedForm
            action="Accept"
            isUnsaved={false}
            disabled={listed.some((rule) => !own(chosen, choiceKey(rule)))}
            onSubmit={() => send(listed)}
          >
            {listed.length > 0 && (
              <Notice tone="warn">
                These rules are for parameters that it has lost. If one was only renamed and you give its rule up,
                models can set it.
              </Notice>
            )}
            {listed.map((rule) => (
              <RuleDecision
                key={rule.id}
                rule={rule}
                gained={change.gained}
                value={own(chosen, choiceKey(rule)) ?? ""}
                onValue={(to) => setChosen({ ...chosen, [choiceKey(rule)]: to })}
              />
            ))}
          </GuardedForm>
        )}
      </Loaded>
    </Modal>
  );
}

/** How a server's tools have changed since they were last accepted. */
export function Drift({ id, changes }: { id: string; changes: readonly ToolChange[] }): ReactNode {
  const dismiss = useMutation(api.connections.acceptChange.mutationOptions());
  const [reviewed, setReviewed] = useState<ToolChange>();
  const newer = changes.find(({ name, after }) => name === reviewed?.name && !equal(after, reviewed.after));
  const canAccept = useCan("administer");
  return (
    <>
      {changes.map((change) => (
        <div key={change.name} className="flex flex-col gap-2 border-t pt-3">
          <div className="flex flex-wrap items-center gap-2">
            <code className="font-semibold text-xs">{change.name}</code>
            {change.held && (
              <Badge tone="warn" icon={CirclePauseIcon}>
                Held back
              </Badge>
            )}
            {change.servedAsBefore && <Badge tone="warn">Models see it as it was</Badge>}
            <span className="flex-1 text-muted">{describeToolChange(change)}</span>
            {canAccept &&
              (change.held || change.servedAsBefore || (change.after && change.lost.length > 0) ? (
                <Button small onClick={() => setReviewed(change)}>
                  Review the change
                </Button>
              ) : (
                <Button
                  small
                  busy={dismiss.isPending}
                  onClick={() => dismiss.mutate({ id, tool: change.name, seen: change.after })}
                >
                  Dismiss
                </Button>
              ))}
          </div>
          <Folded title="Difference">
            <ToolDifference change={change} />
          </Folded>
        </div>
      ))}
      {reviewed && (
        <AcceptDialog
          key={stringifyJson(reviewed.after ?? null)}
          id={id}
          change={reviewed}
          onShowNewer={newer && (() => setReviewed(newer))}
          onClose={() => setReviewed(undefined)}
        />
      )}
    </>
  );
}
