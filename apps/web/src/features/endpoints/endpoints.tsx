import { endpointSchema } from "@slotwork/core/trigger";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { PlusIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { ConfirmButton } from "@/features/dependents/confirm";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { fullTime } from "@/lib/format";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { Badge, Time } from "@/ui/display";
import { Link } from "@/ui/link";
import { Modal } from "@/ui/overlay";
import { Panel, Table } from "@/ui/page";
import { Form, FormInput, useSchemaForm } from "@/ui/schema-form";
import { useShowMore } from "@/ui/show-more";
import { ShownOnce } from "@/ui/shown-once";

function EndpointDialog({ onClose }: { onClose: () => void }): ReactNode {
  const create = useMutation(api.endpoints.create.mutationOptions(SHOWS_OWN_ERROR));
  const endpoint = useSchemaForm(endpointSchema, { name: "", url: "" }, create.mutateAsync);
  return (
    <Modal title="New endpoint" lead="Reports are signed as Standard Webhooks describes." onClose={onClose}>
      {create.data ? (
        <ShownOnce label="Signing secret" secret={create.data.secret} />
      ) : (
        <Form of={endpoint} action="Add">
          <FormInput form={endpoint.form} name="name" label="Name" />
          <FormInput form={endpoint.form} name="url" label="Address" />
        </Form>
      )}
    </Modal>
  );
}

/** The addresses that runs report to, and what was sent to them. */
export function Endpoints(): ReactNode {
  const endpoints = useQuery(api.endpoints.list.queryOptions()).data ?? [];
  const { limit, more } = useShowMore(100);
  const deliveries =
    useQuery(api.endpoints.deliveries.queryOptions({ limit }, { placeholderData: keepPreviousData })).data ?? [];
  const remove = useMutation(api.endpoints.delete.mutationOptions(SHOWS_OWN_ERROR));
  const redeliver = useMutation(api.endpoints.redeliver.mutationOptions());
  const turnOn = useMutation(api.endpoints.turnOn.mutationOptions());
  const [adding, setAdding] = useState(false);
  const canEdit = useCan("administer");
  return (
    <Panel
      title="Endpoints"
      lead="A run can report its wait or its end to one of these."
      aside={
        canEdit && (
          <Button onClick={() => setAdding(true)}>
            <PlusIcon />
            New endpoint
          </Button>
        )
      }
    >
      {endpoints.map(({ id, name, origin, offSince }) => (
        <div key={id} className="flex flex-wrap items-center gap-3">
          <span className="font-medium">{name}</span>
          <span className="flex-1 truncate text-muted">{origin}</span>
          {offSince && (
            <Badge tone="bad">
              Off: it answered 410 Gone, <Time iso={offSince} />
            </Badge>
          )}
          {offSince && canEdit && (
            <Button small busy={turnOn.isPending} onClick={() => turnOn.mutate({ id })}>
              Turn on
            </Button>
          )}
          {canEdit && (
            <ConfirmButton
              label="Delete"
              title={`Delete ${name}?`}
              lead="Its delivery log goes too."
              change={{ action: "endpoints.delete", id }}
              onConfirm={() => remove.mutateAsync({ id })}
            />
          )}
        </div>
      ))}
      {deliveries.length > 0 && (
        <Table headings={["Report", "Endpoint", "Status", "Attempts", "When", ""]}>
          {deliveries.map(({ id, type, runId, endpoint, status, attempts, lastResult, nextTryAt, createdAt }) => (
            <tr key={id}>
              <td>
                <Link href={`/runs/${runId}`} className="link">
                  {type}
                </Link>
              </td>
              <td>{endpoint}</td>
              <td>
                <Badge tone={status === "delivered" ? "good" : status === "failed" ? "bad" : "warn"}>{status}</Badge>{" "}
                <span className="text-muted text-xs">
                  {lastResult}
                  {nextTryAt && ` · next try ${fullTime(new Date(nextTryAt))}`}
                </span>
              </td>
              <td>{attempts}</td>
              <td className="text-muted">
                <Time iso={createdAt} />
              </td>
              <td className="text-right">
                {canEdit && (
                  <Button small variant="ghost" onClick={() => redeliver.mutate({ id })}>
                    Send again
                  </Button>
                )}
              </td>
            </tr>
          ))}
        </Table>
      )}
      {more(deliveries)}
      {adding && <EndpointDialog onClose={() => setAdding(false)} />}
    </Panel>
  );
}
