"use client";
import type { TriggerKind } from "@slotwork/core/trigger";
import { describeCron } from "@slotwork/core/trigger";
import type { TriggerSummary } from "@slotwork/server/triggers";
import { useMutation, useQuery } from "@tanstack/react-query";
import { CalendarClockIcon, PlusIcon, WebhookIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { ConfirmButton } from "@/features/dependents/confirm";
import { Broken, useFaults } from "@/features/dependents/faults";
import { Endpoints } from "@/features/endpoints/endpoints";
import { UnattendedPage } from "@/features/unattended/unattended-page";
import { api, client, SHOWS_OWN_ERROR } from "@/lib/api";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { Badge, Time } from "@/ui/display";
import { Link } from "@/ui/link";
import { Empty, Loaded, Table } from "@/ui/page";
import { DeliveriesDialog } from "./deliveries-dialog";
import { TriggerDialog } from "./trigger-dialog";

function TriggerRow({ trigger, onEdit }: { trigger: TriggerSummary; onEdit: () => void }): ReactNode {
  const { id, kind, settings, nextAt, lastAt, lastRunId, lastProblem, ownerProblem, refusals } = trigger;
  const graph = useQuery(api.graphs.list.queryOptions()).data?.find((candidate) => candidate.id === settings.graphId);
  const pause = useMutation({
    mutationFn: () => client[`${kind}s`].setPaused.mutate({ id, paused: !settings.paused }),
  });
  const canEdit = useCan("edit");
  const [showsDeliveries, setShowsDeliveries] = useState(false);
  const faults = useFaults()(kind, id);
  const remove = useMutation({
    ...SHOWS_OWN_ERROR,
    mutationFn: (revision: number) => client[`${kind}s`].delete.mutate({ id, revision }),
  });
  return (
    <tr>
      <td className="min-w-48">
        <span className="font-medium">{settings.name}</span> {settings.paused && <Badge tone="warn">Paused</Badge>}
        <p className="text-muted text-xs">
          {[graph?.title, settings.context, trigger.owner].filter(Boolean).join(" · ")}
        </p>
        <Broken messages={faults} />
        {canEdit && refusals.stop && <p className="text-muted text-xs">{refusals.stop}</p>}
      </td>
      {settings.cron && (
        <td>
          {describeCron(settings.cron)}
          <p className="text-muted text-xs">
            {settings.timeZone}
            {nextAt && (
              <>
                {" "}
                · next <Time iso={nextAt} />
              </>
            )}
          </p>
        </td>
      )}
      <td>
        {lastProblem ? (
          <span className="text-bad">{lastProblem}</span>
        ) : lastAt && lastRunId ? (
          <Link href={`/runs/${lastRunId}`} className="link">
            <Time iso={lastAt} />
          </Link>
        ) : (
          <span className="text-muted">Never</span>
        )}
      </td>
      <td className="whitespace-nowrap text-right">
        {canEdit && !refusals.stop && (
          <>
            {kind === "webhook" && (
              <Button small variant="ghost" onClick={() => setShowsDeliveries(true)}>
                Deliveries
              </Button>
            )}
            {showsDeliveries && <DeliveriesDialog webhook={trigger} onClose={() => setShowsDeliveries(false)} />}
            <Button small variant="ghost" onClick={onEdit}>
              Edit
            </Button>
            {!(settings.paused && (refusals.resume || ownerProblem)) && (
              <Button small variant="ghost" busy={pause.isPending} onClick={() => pause.mutate()}>
                {settings.paused ? "Resume" : "Pause"}
              </Button>
            )}
            <ConfirmButton
              label="Delete"
              title={`Delete ${settings.name}?`}
              lead="Its past runs stay."
              seen={trigger.revision}
              onConfirm={remove.mutateAsync}
            />
          </>
        )}
      </td>
    </tr>
  );
}

function TriggersPage({
  kind,
  empty,
  children,
}: {
  kind: TriggerKind;
  empty: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const query = useQuery(api[`${kind}s`].list.queryOptions());
  const [editing, setEditing] = useState<{ stored?: TriggerSummary }>();
  const current = (query.data as TriggerSummary[] | undefined)?.find(({ id }) => id === editing?.stored?.id);
  return (
    <UnattendedPage
      actions={
        useCan("edit") && (
          <Button variant="primary" onClick={() => setEditing({})}>
            <PlusIcon />
            New {kind}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(triggers) =>
          triggers.length === 0 ? (
            empty
          ) : (
            <Table headings={["Name", ...(kind === "schedule" ? ["When"] : []), "Last run", ""]}>
              {(triggers as TriggerSummary[]).map((stored) => (
                <TriggerRow key={stored.id} trigger={stored} onEdit={() => setEditing({ stored })} />
              ))}
            </Table>
          )
        }
      </Loaded>
      {children}
      {editing && (
        <TriggerDialog
          kind={kind}
          stored={current ?? editing.stored}
          isGone={editing.stored && !current}
          onClose={() => setEditing(undefined)}
        />
      )}
    </UnattendedPage>
  );
}

export function SchedulesPage(): ReactNode {
  return (
    <TriggersPage
      kind="schedule"
      empty={
        <Empty icon={CalendarClockIcon} title="No schedules yet">
          A schedule starts a published graph at set times.
        </Empty>
      }
    />
  );
}

export function WebhooksPage(): ReactNode {
  return (
    <TriggersPage
      kind="webhook"
      empty={
        <Empty icon={WebhookIcon} title="No webhooks yet">
          A webhook is a secret address that starts a run, from your own script or from a service such as GitHub, Stripe
          or Slack.
        </Empty>
      }
    >
      <Endpoints />
    </TriggersPage>
  );
}
