import type { NeededGrant } from "@slotwork/core/run";
import { describeNeededGrant } from "@slotwork/core/run";
import type { ReactNode } from "react";
import { ConnectButton } from "@/features/connections/grants";
import { useCan, useSession } from "@/lib/session";

export function ConnectRequest({ needed }: { needed: NeededGrant }): ReactNode {
  const { email } = useSession();
  const isAdmin = useCan("administer");
  return (
    <>
      <p>
        {describeNeededGrant(needed.person === email ? { ...needed, person: "You" } : needed)} The run then goes on by
        itself.
      </p>
      {(needed.person ? needed.person === email : isAdmin) && (
        <ConnectButton
          connectionId={needed.connectionId}
          per={needed.person === undefined ? "team" : "person"}
          label="Connect"
        />
      )}
    </>
  );
}
