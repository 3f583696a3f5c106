import { filterKeys, own } from "../common/json.ts";
import { truncate } from "../common/names.ts";
import type { Field } from "../parameter/metadata.ts";
import { membersOf } from "../schema/members.ts";
import { typesOf } from "../schema/walk.ts";
import { argumentField, propertiesOf } from "./parameters.ts";
import { allPlaces, findPlace } from "./places.ts";
import type { Signature } from "./signature.ts";

export interface RuledField extends Field {
  /** For one that is typed as JSON: whether it may be a list, and whether it or its items may be text. */
  holds?: ("list" | "text")[];
}

function ruledField(tool: Signature, name: string): RuledField {
  const field = argumentField(tool, name);
  if (field.type !== "json" || tool.fields) return field;
  const schema = findPlace(tool, name)?.schema ?? {};
  const { items } = membersOf(schema, tool.schema);
  const isText = [schema, items ?? {}].some((candidate) => typesOf(candidate, tool.schema).has("string"));
  return { ...field, holds: [...(items ? (["list"] as const) : []), ...(isText ? (["text"] as const) : [])] };
}

/** What a list or a form needs to know of a tool. */
export interface ToolSummary extends Pick<Signature, "id" | "title" | "description" | "source" | "outputSchema"> {
  fields: RuledField[];
  /** The parameters below the top level, each named by its pointer. */
  nested: RuledField[];
  /** The parameters that its own definition hides. */
  hidden: string[];
}

/** A form offers the shallowest. A rule can name any other. */
const MOST_NESTED = 200;

const summaries = new WeakMap<Signature, ToolSummary>();

export function summaryOf(tool: Signature): ToolSummary {
  const summary = summaries.get(tool) ?? summarize(tool);
  summaries.set(tool, summary);
  return summary;
}

function summarize(tool: Signature): ToolSummary {
  const { id, title, description, source, outputSchema } = tool;
  return {
    id,
    title,
    description: truncate(description, 300),
    source,
    outputSchema,
    hidden: Object.keys(filterKeys(tool.rules ?? {}, (name) => own(tool.rules, name)?.enabled === false)),
    fields: [...propertiesOf(tool).keys()].map((name) => ruledField(tool, name)),
    nested: allPlaces(tool)
      .filter(({ parent }) => parent)
      .slice(0, MOST_NESTED)
      .map(({ name }) => ruledField(tool, name)),
  };
}
