import type { JsonObject } from "../common/json.ts";

export const PARAMETER_PLACES = ["path", "query", "header", "cookie"] as const;
export type ParameterPlace = (typeof PARAMETER_PLACES)[number];

/** How a list or an object is written. `json` is for a parameter that has `content`. */
export interface Styling {
  style: string;
  explode: boolean;
}

export interface SentParameter extends Styling {
  name: string;
  in: ParameterPlace;
  /** The argument that gives its value. With none, it carries the connection's bearer token. */
  argument?: string;
  /** Its declared properties, if each is sent under its own name. */
  keys?: string[];
}

export interface SentBody {
  mediaType: string;
  kind: "json" | "form" | "multipart" | "text" | "file";
  /** For the fields of a form that are not written in the usual way. */
  encoding?: Record<string, Partial<Styling> & { contentType?: string }>;
  /** A form's declared fields, each with those of its properties that are sent under their own names. */
  fields?: Record<string, string[]>;
  /** A required field that carries the connection's bearer token. */
  tokenField?: string;
}

/** Where one of a document's security schemes puts its secret. */
export type SecurityScheme = { scheme: string } & (
  | { type: "key"; in: Exclude<ParameterPlace, "path">; name: string }
  | { type: "basic" }
  | { type: "bearer" }
);

/** All that is needed to turn an operation's arguments into a request. */
export interface RequestPlan {
  method: string;
  path: string;
  parameters: SentParameter[];
  body?: SentBody;
  accept?: string;
  /** Any one of these sets of schemes will do. */
  security: SecurityScheme[][];
}

/** An operation in the shape of an MCP tool, so that it is listed and watched for changes as one is. */
export interface OperationDefinition {
  name: string;
  title: string;
  description: string;
  inputSchema: JsonObject;
  /** What was invalid in that schema. */
  repairs?: string[];
  outputSchema?: JsonObject;
  request: RequestPlan;
}

/** What an admin picks from. */
export interface OperationOutline {
  name: string;
  title: string;
  route: string;
  tags: string[];
  /** Why it cannot be used. */
  problem?: string;
}

export interface ApiOutline {
  title: string;
  /** The first address that the document gives. It is shown, and never called. */
  server?: string;
  schemes: SecurityScheme[];
  operations: OperationOutline[];
}
