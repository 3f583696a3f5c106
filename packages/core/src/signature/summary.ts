import { filterKeys, own } from "../common/json.ts";
import { truncate } from "../common/names.ts";
import type { Field } from "../parameter/metadata.ts";
import { argumentField, propertiesOf } from "./parameters.ts";
import type { Signature } from "./signature.ts";

/** What a list or a form needs to know of a tool. */
export interface ToolSummary extends Pick<Signature, "id" | "title" | "description" | "source" | "outputSchema"> {
  fields: Field[];
  /** The parameters that its own definition hides. */
  hidden: string[];
}

export function summaryOf(tool: Signature): ToolSummary {
  const { id, title, description, source, outputSchema } = tool;
  return {
    id,
    title,
    description: truncate(description, 300),
    source,
    outputSchema,
    hidden: Object.keys(filterKeys(tool.rules ?? {}, (name) => own(tool.rules, name)?.enabled === false)),
    fields: [...propertiesOf(tool).keys()].map((name) => argumentField(tool, name)),
  };
}
