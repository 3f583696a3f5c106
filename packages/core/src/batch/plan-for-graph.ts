import { SlotworkError } from "../common/errors.ts";
import type { Field } from "../parameter/metadata.ts";
import { inputFields, narrowedField } from "../visibility/check-supplied.ts";
import type { ResolvedTool } from "../visibility/resolve.ts";
import { whyUnavailable } from "../visibility/resolve.ts";
import type { BatchChoices, BatchPlan } from "./plan-batch.ts";
import { planBatch } from "./plan-batch.ts";
import type { Sheet } from "./read-sheet.ts";

/** The fields that a file's columns may name, under the layers that the graph was resolved with. */
export function batchFields(tool: ResolvedTool): { open: Field[]; hidden: Field[] } {
  const unavailable = whyUnavailable(tool);
  if (unavailable) throw new SlotworkError("rejected", `${tool.signature.title} cannot be started. ${unavailable}`);
  const hidden = tool.parameters
    .filter(({ enabled }) => !enabled)
    .map((parameter) => ({ ...narrowedField(tool.signature, parameter), required: false }));
  return { open: inputFields(tool), hidden };
}

/** A column for a hidden parameter is an attempt to supply it, and is refused as that would be. */
export function planBatchForGraph(
  source: string | Sheet[],
  { open, hidden }: ReturnType<typeof batchFields>,
  choices?: BatchChoices,
): BatchPlan {
  const plan = planBatch(source, [...open, ...hidden], choices);
  const refused = plan.columns.find(({ parameter }) => hidden.some(({ name }) => name === parameter));
  if (refused)
    throw new SlotworkError(
      "rejected",
      `The column "${refused.heading}" names a parameter that cannot be set here. Remove the column.`,
    );
  return plan;
}
