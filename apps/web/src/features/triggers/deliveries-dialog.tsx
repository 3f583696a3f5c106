import type { Arrival, TriggerSummary } from "@slotwork/server/triggers";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ComponentProps, ReactNode } from "react";
import { ConfirmButton } from "@/features/dependents/confirm";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { useSession } from "@/lib/session";
import { Badge, Code, Folded, Time } from "@/ui/display";
import { Link } from "@/ui/link";
import { Modal } from "@/ui/overlay";
import { Loaded } from "@/ui/page";
import { ShownOnce } from "@/ui/shown-once";

const OUTCOMES: Record<Arrival["outcome"], [label: string, tone: ComponentProps<typeof Badge>["tone"]]> = {
  started: ["Started a run", "good"],
  repeated: ["Repeated", undefined],
  ignored: ["Ignored", undefined],
  challenge: ["Answered", undefined],
  unverified: ["Not verified", "bad"],
  refused: ["Refused", "bad"],
};

function ArrivalItem({ arrival: { outcome, reason, runId, event, body, createdAt } }: { arrival: Arrival }): ReactNode {
  const [label, tone] = OUTCOMES[outcome];
  return (
    <li className="flex flex-col gap-1 border-t pt-3">
      <div className="flex flex-wrap items-center gap-2">
        <Badge tone={tone}>{label}</Badge>
        {event && <span className="font-mono text-xs">{event}</span>}
        {runId && (
          <Link href={`/runs/${runId}`} className="link">
            Its run
          </Link>
        )}
        <span className="ml-auto text-muted text-xs">
          <Time iso={createdAt} />
        </span>
      </div>
      {reason && <p className="wrap-anywhere whitespace-pre-line">{reason}</p>}
      {body !== null && (
        <Folded title="Body">
          <Code label="Body" value={body} />
        </Folded>
      )}
    </li>
  );
}

export function DeliveriesDialog({
  webhook: { id, owner, settings },
  onClose,
}: {
  webhook: TriggerSummary;
  onClose: () => void;
}): ReactNode {
  const query = useQuery(api.webhooks.deliveries.queryOptions({ id }));
  const renew = useMutation(api.webhooks.renewAddress.mutationOptions(SHOWS_OWN_ERROR));
  return (
    <Modal
      wide
      title={`Deliveries to ${settings.name}`}
      lead="The last 20, and as many with a wrong signature."
      onClose={onClose}
    >
      {renew.data && <ShownOnce label="Webhook address" secret={renew.data.url} />}
      {owner === useSession().email && !renew.data && (
        <div>
          <ConfirmButton
            label="Get a new address"
            title="Get a new address?"
            lead="The present one stops working at once."
            onConfirm={() => renew.mutateAsync({ id })}
          />
        </div>
      )}
      <Loaded query={query}>
        {(arrivals) =>
          arrivals.length === 0 ? (
            <p className="text-muted">Nothing has arrived yet.</p>
          ) : (
            <ul className="flex flex-col gap-3">
              {(arrivals as Arrival[]).map((arrival) => (
                <ArrivalItem key={arrival.id} arrival={arrival} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Modal>
  );
}
