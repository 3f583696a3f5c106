import * as z from "zod";
import { LIMITS } from "../common/limits.ts";
import { closedObject } from "../common/parse-with.ts";
import type { ParameterRule } from "../layer/layer.ts";
import type { Field } from "../parameter/metadata.ts";
import type { Schema } from "../schema/walk.ts";

/** The sources of tools that a team adds as connections. */
export const CONNECTED_SOURCES = ["mcp", "openapi", "http"] as const;
export type ConnectedSource = (typeof CONNECTED_SOURCES)[number];
export type ToolSource = "graph" | "builtin" | ConnectedSource;

/** What a tool takes, whatever its source. Layers, declarations and the gate know tools only in this form. */
export interface Signature {
  id: string;
  source: ToolSource;
  title: string;
  description: string;
  /** More about the tool, for `describe_tools`. */
  details?: string;
  /** The arguments, normalized. */
  schema: Schema;
  /** A valid outside schema as it was published, to pass through when no rule touches it. */
  published?: Schema;
  /** What its result is, if it says. It is not normalized. */
  outputSchema?: Schema;
  /** A graph's parameters. They are checked as fields, by the same code as forms. */
  fields?: Field[];
  /** What the tool's own definition says, as the first of its layers. */
  rules?: Record<string, ParameterRule>;
  /** Why it is out of service, whatever the layers say. */
  withheld?: string;
  /** Whether a call is safe to send again. */
  readOnly: boolean;
  /** What was mended in an outside schema, or cannot be enforced. */
  notes: string[];
}

export const DEFAULT_TIMEOUT_SECONDS = 60;
export const LONGEST_TIMEOUT_SECONDS = 3600;

const timeoutSeconds = z.number().positive().max(LONGEST_TIMEOUT_SECONDS).optional();
const maxBytes = z.number().int().positive().max(LIMITS.textBytes).optional();
export const outsideOptionsSchema = closedObject({ timeoutSeconds, maxBytes });
export const noOptionsSchema = z.strictObject({}, { error: "This tool has no options." });

export type ToolOptions = z.infer<typeof outsideOptionsSchema>;
