import { counted, quoteList } from "@slotwork/core/common";
import type { ChangedCall, PolicyPart, TriedOutcome, ViewChange } from "@slotwork/core/policy";
import type { CallEntry, RulesTried } from "@slotwork/server/calls";
import { useQuery } from "@tanstack/react-query";
import { FlaskConicalIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { CallDialog } from "@/features/tools/call-dialog";
import { api, errorText, issuesOfError } from "@/lib/api";
import { useDebounced } from "@/lib/hooks";
import { Button } from "@/ui/button";
import type { Tone } from "@/ui/cn";
import { Badge, Block, Bullets } from "@/ui/display";
import { Modal } from "@/ui/overlay";
import { Table } from "@/ui/page";
import { useShowMore } from "@/ui/show-more";

const QUIET_MS = 600;

const OUTCOMES: Record<TriedOutcome, { words: string; tone: Tone }> = {
  rejected: { words: "would now be rejected", tone: "rose" },
  waiting: { words: "would wait", tone: "warn" },
  altered: { words: "would get other values", tone: "accent" },
  admitted: { words: "would now go through", tone: "good" },
  unjudged: { words: "cannot be judged", tone: "neutral" },
};

function describeCalls({ calls, changed }: RulesTried): string {
  if (calls === 0) return "There are no logged calls to try this on.";
  const counts = Object.entries(OUTCOMES).flatMap(([outcome, { words }]) => {
    const count = changed.filter(({ now }) => now === outcome).length;
    return count > 0 ? `${count.toLocaleString("en")} ${words}` : [];
  });
  return `Of the last ${counted(calls, "call")}, ${new Intl.ListFormat("en").format(counts) || "none would go differently"}.`;
}

function summaryOf(tried: RulesTried): string {
  const stopped = tried.stoppedGraphs.join(", ");
  return `${describeCalls(tried)}${stopped && ` Started lately, and could no longer be: ${stopped}.`}`;
}

function describeView({ tool, gained, lost }: ViewChange): string {
  if ([...gained, ...lost].includes("*")) return `${gained.length > 0 ? "Sees" : "Loses"} the tool ${tool}.`;
  const parts = [gained.length > 0 && `Sees ${quoteList(gained)}`, lost.length > 0 && `Loses ${quoteList(lost)}`];
  return parts.flatMap((part) => (part ? `${part} in ${tool}.` : [])).join(" ");
}

function ChangedCalls({ changed }: { changed: ChangedCall[] }): ReactNode {
  const [openId, setOpenId] = useState<number>();
  const open = useQuery(api.calls.get.queryOptions({ id: openId ?? 0 }, { enabled: openId !== undefined })).data;
  const { limit, more } = useShowMore(50);
  const shown = changed.slice(0, limit);
  return (
    <>
      <Table headings={["Call", "Saved rules", "These rules", "Why"]}>
        {shown.map(({ callId, tool, excerpt, was, now, reason }) => (
          <tr key={callId} className="relative hover:bg-sunken/60">
            <td>
              <button
                type="button"
                className="text-left font-mono text-xs after:absolute after:inset-0"
                onClick={() => setOpenId(callId)}
              >
                {tool}
              </button>
              <p className="wrap-anywhere font-mono text-muted text-xs">{excerpt}</p>
            </td>
            <td className="text-muted">{was}</td>
            <td>
              <Badge tone={OUTCOMES[now].tone}>{now}</Badge>
            </td>
            <td className="wrap-anywhere text-muted text-xs">{reason}</td>
          </tr>
        ))}
      </Table>
      {more(shown)}
      {open && <CallDialog call={open as CallEntry} onClose={() => setOpenId(undefined)} />}
    </>
  );
}

/** What the unsaved rules would have made of the last calls. */
export function RuleTrial({ part }: { part: PolicyPart }): ReactNode {
  const text = JSON.stringify(part);
  const settled = useDebounced(text, QUIET_MS);
  const query = useQuery(api.contexts.tryRules.queryOptions(JSON.parse(settled)));
  const [isOpen, setOpen] = useState(false);
  // A result is shown only beside the rules that it is about.
  const tried = settled === text ? (query.data as RulesTried | undefined) : undefined;
  const waiting =
    // A mistake in the rules is shown at its field.
    settled === text && query.error && issuesOfError(query.error).length === 0
      ? `They could not be tried. ${errorText(query.error)}`
      : "Trying these rules on the last calls…";
  return (
    <>
      <span role="status" aria-label="Trial" className="flex min-w-48 flex-1 items-center gap-1.5 text-muted text-xs">
        <FlaskConicalIcon className="size-3.5 shrink-0" />
        {tried ? summaryOf(tried) : waiting}
      </span>
      {tried && tried.changed.length + tried.seen.length > 0 && (
        <Button small onClick={() => setOpen(true)}>
          See what changes
        </Button>
      )}
      {isOpen && tried && (
        <Modal
          wide
          title="If these rules held"
          lead={`${summaryOf(tried)} Nothing was sent.`}
          onClose={() => setOpen(false)}
        >
          {tried.seen.length > 0 && (
            <Block title="What a model sees">
              <div className="max-h-48 overflow-y-auto">
                <Bullets lines={tried.seen.map(describeView)} />
              </div>
            </Block>
          )}
          {tried.changed.length > 0 && <ChangedCalls changed={tried.changed} />}
        </Modal>
      )}
    </>
  );
}
