import type { ReactNode } from "react";
import { PageTabs } from "./page";

export function ActivityTabs(): ReactNode {
  return (
    <PageTabs
      tabs={[
        ["/runs", "Runs"],
        ["/calls", "Call log"],
        ["/usage", "Usage"],
      ]}
    />
  );
}
