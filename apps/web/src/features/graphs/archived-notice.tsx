import type { ReactNode } from "react";
import { Notice } from "@/ui/display";

export function ArchivedNotice(): ReactNode {
  return (
    <Notice tone="warn">
      This graph is archived, so nothing can run it. An editor can restore it from the list of graphs.
    </Notice>
  );
}
