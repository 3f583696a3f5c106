import { CURRENT_TIME, DESCRIBE_TOOLS, FETCH_URL } from "../layer/tool-id.ts";
import type { Schema } from "../schema/walk.ts";
import type { Signature } from "./signature.ts";

function closed(properties: Record<string, Schema>, required: string[]): Schema {
  return { type: "object", properties, required, additionalProperties: false };
}

const builtin = { source: "builtin" as const, readOnly: true, notes: [] };

export const BUILTIN_SIGNATURES: readonly Signature[] = [
  {
    ...builtin,
    id: DESCRIBE_TOOLS,
    title: "Describe tools",
    description: "Gives the full description of other tools, with notes and samples for their arguments.",
    schema: closed(
      { tools: { type: "array", items: { type: "string" }, description: "The names of the tools to describe." } },
      ["tools"],
    ),
  },
  {
    ...builtin,
    id: CURRENT_TIME,
    title: "Current time",
    description: "Gives the current date and time.",
    details: "The result has the moment in ISO 8601, and the local date and time in words.",
    schema: closed(
      { timezone: { type: "string", description: "An IANA time zone. UTC if left out.", examples: ["Europe/Oslo"] } },
      [],
    ),
  },
  {
    ...builtin,
    id: FETCH_URL,
    title: "Fetch a page",
    description: "Fetches a public web page and gives its readable text.",
    details:
      "Each link is followed by its address. What a reader would not see is removed. An image or other file comes back as a file.",
    schema: closed(
      {
        url: { type: "string", format: "uri", description: "An http or https address." },
        max_characters: {
          type: "integer",
          minimum: 1,
          description: "Cuts the text at this length. 50,000 if left out.",
        },
      },
      ["url"],
    ),
  },
];

export function builtinSignature(id: string): Signature | undefined {
  return BUILTIN_SIGNATURES.find((signature) => signature.id === id);
}

export const READ_METHODS = ["GET", "HEAD"];

const QUERY_VALUE = { type: ["string", "number", "boolean"] };

/** The one tool of an HTTP connection. */
export function httpRequestSignature(connection: string): Signature {
  return {
    id: `${connection}/request`,
    source: "http",
    title: `${connection} request`,
    description: `Sends an HTTP request to the ${connection} API.`,
    details: "The result is the response's body. A status of 400 or more is an error.",
    schema: closed(
      {
        method: {
          type: "string",
          enum: [...READ_METHODS, "POST", "PUT", "PATCH", "DELETE"],
          description: "GET if left out.",
        },
        path: { type: "string", description: "The path below the API's address, with no ? in it.", examples: ["/"] },
        query: {
          type: "object",
          additionalProperties: { anyOf: [QUERY_VALUE, { type: "array", items: QUERY_VALUE }] },
          description: "Query parameters. A list repeats its name.",
        },
        body: { description: "Sent as JSON, or as it is if it is a string." },
      },
      ["path"],
    ),
    readOnly: false,
    notes: [],
  };
}
