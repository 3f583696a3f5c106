import { SlotworkError } from "../common/errors.ts";
import { inputFields, narrowedField } from "../visibility/check-supplied.ts";
import type { ResolvedTool } from "../visibility/resolve.ts";
import { whyUnavailable } from "../visibility/resolve.ts";
import type { BatchPlan } from "./plan-batch.ts";
import { planBatch } from "./plan-batch.ts";

/** Plans a file's rows as runs of a graph, under the layers that the graph was resolved with. */
export function planBatchForGraph(text: string, tool: ResolvedTool): BatchPlan {
  const unavailable = whyUnavailable(tool);
  if (unavailable) throw new SlotworkError("rejected", `${tool.signature.title} cannot be started. ${unavailable}`);
  // A column for a hidden parameter is an attempt to supply it, and is refused as that would be.
  const hidden = tool.parameters
    .filter(({ enabled }) => !enabled)
    .map((parameter) => ({ ...narrowedField(tool.signature, parameter), required: false }));
  const plan = planBatch(text, [...inputFields(tool), ...hidden]);
  const refused = plan.columns.find(({ parameter }) => hidden.some(({ name }) => name === parameter));
  if (refused)
    throw new SlotworkError(
      "rejected",
      `The column "${refused.heading}" names a parameter that cannot be set here. Remove the column.`,
    );
  return plan;
}
