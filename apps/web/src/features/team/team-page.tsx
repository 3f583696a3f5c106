import type { Role } from "@slotwork/core/team";
import { isAtLeast, ROLES } from "@slotwork/core/team";
import type { ReactNode } from "react";
import { useCan, useSession } from "@/lib/session";
import { Page, PageTabs } from "@/ui/page";
import { useTeamName } from "./team-settings";

export function TeamPage({ actions, children }: { actions?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Page title={useTeamName()} lead="Who is in this team, and what they have done." actions={actions}>
      <PageTabs
        tabs={[
          ["/team/members", "Members"],
          ["/team/groups", "Groups"],
          ["/team/keys", "API keys"],
          useCan("administer") && ["/team/audit", "Audit log"],
          ["/team/account", "Your account"],
        ]}
      />
      {children}
    </Page>
  );
}

/** The roles that this person may hand out. */
export function useGrantableRoles(): Role[] {
  const { role } = useSession();
  return ROLES.filter((other) => isAtLeast(role, other));
}

export const ROLES_HINT =
  "A viewer reads. A runner also runs and answers. An editor also edits graphs. An admin also manages members, connections and rules.";
