import { counted } from "@slotwork/core/common";
import type { TraceNode } from "@slotwork/core/run";

/** How far a step has come with its items or rounds. Nothing for one that has neither. */
export function passProgress({ items, children }: TraceNode): string | undefined {
  if (items === undefined) return children[0]?.kind === "round" ? counted(children.length, "round") : undefined;
  const count = (status: TraceNode["status"]): number => children.filter((child) => child.status === status).length;
  return [
    `${count("succeeded").toLocaleString("en")} of ${counted(items, "item")}`,
    ...(["failed", "waiting"] as const).flatMap((status) =>
      count(status) > 0 ? `${count(status).toLocaleString("en")} ${status}` : [],
    ),
  ].join(", ");
}
