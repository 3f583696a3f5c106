"use client";
import { counted } from "@slotwork/core/common";
import { needsSignIn } from "@slotwork/core/connection";
import type { ConnectionSummary } from "@slotwork/server/connections";
import type { GrantSummary } from "@slotwork/server/grants";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ConfirmButton } from "@/features/dependents/confirm";
import { api, errorText, SHOWS_OWN_ERROR } from "@/lib/api";
import { useCan, useSession } from "@/lib/session";
import { Button } from "@/ui/button";
import { Folded, Notice, Time } from "@/ui/display";
import { Link } from "@/ui/link";
import { Loaded, Page } from "@/ui/page";

/** Sends the person to the upstream's own sign-in. */
export function ConnectButton({
  connectionId,
  per,
  label,
}: {
  connectionId: string;
  per: "person" | "team";
  label: string;
}): ReactNode {
  const begin = useMutation(
    api.grants.begin.mutationOptions({ ...SHOWS_OWN_ERROR, onSuccess: ({ url }) => location.assign(url) }),
  );
  return (
    <>
      <Button
        small
        variant="primary"
        className="self-start"
        busy={begin.isPending}
        onClick={() => begin.mutate({ connectionId, per, replace: false })}
      >
        {label}
      </Button>
      {begin.error && <Notice tone="bad">{errorText(begin.error)}</Notice>}
    </>
  );
}

function GrantLine({
  grant,
  mayRevoke,
  isRenewed,
}: {
  grant: GrantSummary;
  mayRevoke: boolean;
  isRenewed?: boolean;
}): ReactNode {
  const { id, connection, person, connectedBy, scope, createdAt } = grant;
  const holder = person ? `Connected as ${person}` : `Connected for the team by ${connectedBy}`;
  const revoke = useMutation(api.grants.revoke.mutationOptions(SHOWS_OWN_ERROR));
  return (
    <div className="flex flex-wrap items-center gap-2">
      <p className="wrap-anywhere min-w-40 flex-1">
        {isRenewed ? "It asks for its tokens with the client credentials" : holder}
        <span className="block text-muted text-xs">
          <Time iso={createdAt} />
          {scope && ` · ${scope}`}
        </span>
      </p>
      {mayRevoke && (
        <ConfirmButton
          label="Revoke"
          title={`Revoke this grant to ${connection}?`}
          lead={
            isRenewed
              ? "The next call gets a new token."
              : `Runs that need it wait until ${person ?? "an admin"} connects again.`
          }
          onConfirm={() => revoke.mutateAsync({ id })}
        />
      )}
    </div>
  );
}

/** Who has signed in to a connection, and the way to do so. */
export function Grants({ connection: { id, auth } }: { connection: ConnectionSummary }): ReactNode {
  const { email } = useSession();
  const { data } = useQuery(api.grants.list.queryOptions());
  const isAdmin = useCan("administer");
  const isPersonal = auth?.per === "person";
  const mayConnect = useCan(isPersonal ? "run" : "administer");
  if (!data || !auth) return null;
  const grants = data.filter(({ connectionId }) => connectionId === id);
  const own = grants.find(({ person }) => person === (isPersonal ? email : null));
  if (!own && !needsSignIn(auth)) return null;
  const others = grants.filter((grant) => grant !== own);
  return (
    <div className="flex flex-col gap-2 rounded-lg bg-sunken/60 p-3">
      {own ? (
        <GrantLine grant={own} mayRevoke={isPersonal || isAdmin} isRenewed={!needsSignIn(auth)} />
      ) : (
        <p>
          {isPersonal
            ? "Each person signs in as themselves. You have not yet."
            : "No admin has signed in for the team yet."}
        </p>
      )}
      {own?.lackingScope && <Notice tone="warn">It now asks for more: {own.lackingScope}</Notice>}
      {mayConnect && (!own || own.lackingScope) && (
        <ConnectButton connectionId={id} per={auth.per} label={own ? "Connect again" : "Connect"} />
      )}
      {others.length > 0 && (
        <Folded title={counted(others.length, "other grant")}>
          {others.map((grant) => (
            <GrantLine key={grant.id} grant={grant} mayRevoke />
          ))}
        </Folded>
      )}
    </div>
  );
}

/** Where a link to connect leads, and where a person comes back to. */
export function ConnectPage({ id, problem }: { id: string; problem?: string }): ReactNode {
  const query = useQuery(api.connections.list.queryOptions());
  const connection = (query.data as ConnectionSummary[] | undefined)?.find((other) => other.id === id);
  return (
    <Page
      narrow
      title={`Connect ${connection?.name ?? ""}`}
      lead="Runs that wait for this go on by themselves. An MCP client makes its call again."
    >
      {problem && <Notice tone="bad">It was not connected. {problem}</Notice>}
      <Loaded query={query}>
        {() =>
          connection && needsSignIn(connection.auth) ? (
            <section className="card flex flex-col gap-3 p-4">
              <p className="wrap-anywhere text-muted">{connection.url}</p>
              <Grants connection={connection} />
            </section>
          ) : (
            <Notice tone="warn">
              {connection ? "Nobody has to sign in to this connection." : "This team has no such connection."}
            </Notice>
          )
        }
      </Loaded>
      <p className="flex gap-4">
        <Link href="/inbox" className="link">
          Inbox
        </Link>
        <Link href="/connections" className="link">
          Connections
        </Link>
      </p>
    </Page>
  );
}
