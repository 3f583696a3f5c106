import type { ReactNode } from "react";
import { Page, PageTabs } from "@/ui/page";

export function UnattendedPage({ actions, children }: { actions?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Page title="Jobs" lead="Run a published graph with nobody watching." actions={actions}>
      <PageTabs
        tabs={[
          ["/jobs/batches", "Batches"],
          ["/jobs/schedules", "Schedules"],
          ["/jobs/webhooks", "Webhooks"],
        ]}
      />
      {children}
    </Page>
  );
}
