"use client";
import { counted } from "@slotwork/core/common";
import { isProviderKind, PROVIDER_KINDS } from "@slotwork/core/connection";
import { CONNECTED_SOURCES, isConnectedSource, isListedSource } from "@slotwork/core/signature";
import type { ConnectionSummary } from "@slotwork/server/connections";
import { useMutation, useQuery } from "@tanstack/react-query";
import { DramaIcon, PlusIcon, ServerIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { ConfirmButton } from "@/features/dependents/confirm";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { fullTime } from "@/lib/format";
import { useSearchParam } from "@/lib/hooks";
import { useCan, useCould } from "@/lib/session";
import { Button } from "@/ui/button";
import { Badge, Code, Folded, IconTile, Notice, Time } from "@/ui/display";
import { Empty, Loaded, Page } from "@/ui/page";
import { ConnectionDialog } from "./connection-dialog";
import { Drift } from "./drift";
import { Grants } from "./grants";
import { KINDS } from "./kinds";
import { OperationsDialog } from "./operations-dialog";

function ConnectionCard({
  connection,
  defaultId,
  onEdit,
}: {
  connection: ConnectionSummary;
  defaultId: string | null;
  onEdit: () => void;
}): ReactNode {
  const { id, name, kind, url, defaultModel, isDefault, probe, drift, pausedUntil } = connection;
  const probeAgain = useMutation(api.connections.test.mutationOptions());
  const makeDefault = useMutation(api.connections.makeDefault.mutationOptions());
  const remove = useMutation(api.connections.delete.mutationOptions(SHOWS_OWN_ERROR));
  const [isPicking, setPicking] = useState(false);
  const isOperators = isConnectedSource(kind) && !url;
  return (
    <li aria-label={name} className="card flex flex-col gap-3 p-4">
      <div className="flex flex-wrap items-center gap-3">
        <IconTile icon={KINDS[kind].icon} className="size-9" />
        <div className="min-w-40 flex-1">
          <h3 className="flex items-center gap-2 font-semibold">
            {name}
            {isDefault && <Badge tone="accent">Team default</Badge>}
          </h3>
          <p className="wrap-anywhere text-muted text-xs">
            {[KINDS[kind].title.replace(/ \(.*/, ""), defaultModel, isOperators ? "defined by the operator" : url]
              .filter(Boolean)
              .join(" · ")}
          </p>
        </div>
        {useCan("administer") && (
          <div className="flex flex-wrap gap-1">
            <Button small busy={!probe} onClick={() => probeAgain.mutate({ id })}>
              {isListedSource(kind) ? "Refresh tools" : "Test"}
            </Button>
            {kind === "openapi" && (
              <Button small variant="ghost" onClick={() => setPicking(true)}>
                Operations{connection.pickedCount !== null && ` (${connection.pickedCount} picked)`}
              </Button>
            )}
            {isProviderKind(kind) && !isDefault && (
              <Button small variant="ghost" onClick={() => makeDefault.mutate({ id, from: defaultId })}>
                Make default
              </Button>
            )}
            {!isOperators && (
              <>
                <Button small variant="ghost" onClick={onEdit}>
                  Edit
                </Button>
                <ConfirmButton
                  label="Delete"
                  title={`Delete ${name}?`}
                  lead="Its secret is erased."
                  change={{ action: "connections.delete", id }}
                  seen={connection.revision}
                  onConfirm={(revision) => remove.mutateAsync({ id, revision })}
                />
              </>
            )}
          </div>
        )}
      </div>
      {pausedUntil && (
        <Notice tone="warn">
          It has asked for a pause until {fullTime(new Date(pausedUntil))}. Runs that need it wait till then.
        </Notice>
      )}
      {probe?.message && (
        <Notice tone={probe.isDoubtful ? "warn" : probe.ok ? "good" : "bad"}>
          {probe.message}{" "}
          <span className="text-muted text-xs">
            Checked <Time iso={probe.checkedAt} />
          </span>
        </Notice>
      )}
      {probe?.models && (
        <Folded title={counted(probe.models.length, "model")}>
          <Code label="Models" value={probe.models.join("\n")} />
        </Folded>
      )}
      {connection.auth && <Grants connection={connection} />}
      {isPicking && <OperationsDialog id={id} name={name} onClose={() => setPicking(false)} />}
      <Drift id={id} changes={drift} />
    </li>
  );
}

export function ConnectionsPage(): ReactNode {
  const query = useQuery(api.connections.list.queryOptions());
  const [adding, setAdding] = useSearchParam("add");
  const [opened, setOpened] = useState<ConnectionSummary>();
  const edited = (query.data as ConnectionSummary[] | undefined)?.find(({ id }) => id === opened?.id);
  const canEdit = useCan("administer");
  const couldEdit = useCould("administer");
  const group = (title: string, what: "provider" | "tools", action: string, empty: ReactNode): ReactNode => {
    const listed = ((query.data ?? []) as ConnectionSummary[]).filter(
      ({ kind }) => isProviderKind(kind) === (what === "provider"),
    );
    return (
      <section className="flex flex-col gap-3">
        <div className="flex items-center justify-between">
          <h2 className="font-semibold text-base">{title}</h2>
          {canEdit && (
            <Button onClick={() => setAdding(what)}>
              <PlusIcon />
              {action}
            </Button>
          )}
        </div>
        {listed.length > 0 ? (
          <ul className="flex flex-col gap-3">
            {listed.map((connection) => (
              <ConnectionCard
                key={connection.id}
                connection={connection}
                defaultId={listed.find(({ isDefault }) => isDefault)?.id ?? null}
                onEdit={() => setOpened(connection)}
              />
            ))}
          </ul>
        ) : (
          empty
        )}
      </section>
    );
  };
  return (
    <Page
      narrow
      title="Connections"
      lead={`The models and tools that this team's graphs can use.${canEdit ? "" : " An admin can add more."}`}
    >
      <Loaded query={query}>
        {() => (
          <>
            {group(
              "Models",
              "provider",
              "Add a provider",
              <Empty icon={DramaIcon} title="Runs use the rehearsal model">
                It checks your wiring at no cost. Add a provider to get real answers.
              </Empty>,
            )}
            {group(
              "Tools",
              "tools",
              "Add tools",
              <Empty icon={ServerIcon} title="No outside tools yet">
                Connect an MCP server or a REST API, then decide what a model may see of it.
              </Empty>,
            )}
          </>
        )}
      </Loaded>
      {opened && (
        <ConnectionDialog
          kinds={[opened.kind]}
          stored={edited ?? opened}
          isGone={!edited}
          onClose={() => setOpened(undefined)}
        />
      )}
      {adding && couldEdit && (
        <ConnectionDialog
          kinds={adding === "provider" ? PROVIDER_KINDS : CONNECTED_SOURCES}
          onClose={() => setAdding(undefined)}
        />
      )}
    </Page>
  );
}
