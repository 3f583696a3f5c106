import equal from "fast-deep-equal";
import { isSlotworkError, refuse } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { filterKeys, isObject, mapValues, own, withoutUndefined } from "../common/json.ts";
import { quoteList, truncate, uniqueName } from "../common/names.ts";
import type { Schema } from "../schema/walk.ts";
import { schemaMap, stringList } from "../schema/walk.ts";
import { listOf, objectAt, resolved, textOf } from "./document.ts";
import type { OperationDefinition, ParameterPlace, RequestPlan, SecurityScheme, SentBody } from "./operation.ts";
import { PARAMETER_PLACES } from "./operation.ts";
import { declaredProperties, FILE_SCHEMA, isFileSchema, standalone, withFileFields } from "./schemas.ts";
import { isKeyPlace, isTokenPlace, securityOf } from "./security.ts";
import { STYLES } from "./styles.ts";

export const BODY = "body";
const JSON_TYPE = /^application\/(.+\+)?json\b|^\*\/\*/i;
/** Slotwork sets these itself. */
const OWN_HEADERS = /^(accept|authorization|content-(type|length)|host|cookie|connection|transfer-encoding)$/i;

/** By preference, for an operation that takes several. */
const BODY_KINDS: [SentBody["kind"], RegExp][] = [
  ["json", JSON_TYPE],
  ["form", /^application\/x-www-form-urlencoded/i],
  ["multipart", /^multipart\/form-data/i],
  ["text", /^text\/|xml|yaml|ndjson/i],
  ["file", /^(?!multipart\/)/i],
];

/** An operation as OpenAPI 3 writes it, with its parameters resolved. */
export interface Operation {
  document: JsonObject;
  schemes: SecurityScheme[];
  name: string;
  method: string;
  path: string;
  fields: JsonObject;
}

interface Argument {
  name: string;
  schema: Schema;
  required: boolean;
}

const described = (schema: Json | undefined, { description, example }: JsonObject): Schema =>
  withoutUndefined({ example, ...(isObject(schema) && schema), ...(textOf(description) && { description }) }) as Schema;

function readParameters(
  { document, schemes, path, fields }: Operation,
  security: RequestPlan["security"],
  hasBody: boolean,
): { offered: Argument[]; sent: RequestPlan["parameters"] } {
  const inPath = [...path.matchAll(/\{([^{}]+)\}/g)].map(([, name]) => name as string);
  const declared = listOf(fields.parameters).filter(isObject);
  const undeclared = inPath.filter((name) => !declared.some((other) => other.in === "path" && other.name === name));
  const all = [
    ...declared,
    ...[...new Set(undeclared)].map((name) => ({ name, in: "path", schema: { type: "string" } })),
  ];
  const strange = all.find(
    (parameter) => !PARAMETER_PLACES.includes(parameter.in as ParameterPlace) || !parameter.name,
  );
  if (strange)
    refuse(`Its parameter ${quoteList([textOf(strange.name)])} has no name, or no place that Slotwork knows.`);

  const taken = new Set(hasBody ? [BODY] : []);
  const [offered, sent]: [Argument[], RequestPlan["parameters"]] = [[], []];
  for (const place of PARAMETER_PLACES)
    for (const parameter of all.filter((candidate) => candidate.in === place) as JsonObject[]) {
      const name = String(parameter.name);
      const required = place === "path" || parameter.required === true;
      if (place === "path" ? !inPath.includes(name) : isKeyPlace(schemes, parameter)) continue;
      if (place === "header" && OWN_HEADERS.test(name)) continue;
      if (place === "header" && !/^[\w!#$%&'*+.^`|~-]+$/.test(name))
        refuse(`${quoteList([name])} is not a header name.`);
      const [content] = Object.entries(objectAt(parameter, "content"));
      const usual = place === "path" || place === "header" ? "simple" : "form";
      const style = content && JSON_TYPE.test(content[0]) ? "json" : textOf(parameter.style) || usual;
      if (!STYLES.includes(style))
        refuse(`Its parameter ${quoteList([name])} has the unknown style ${quoteList([style])}.`);
      const styled = { name, in: place, style, explode: Boolean(parameter.explode ?? style === "form") };
      if (place !== "path" && isTokenPlace(security, name, parameter)) {
        if (required) sent.push(styled);
        continue;
      }
      const argument = taken.has(name) ? uniqueName(`${place}_${name}`, (other) => taken.has(other)) : name;
      taken.add(argument);
      const schema = content ? objectAt(content[1], "schema") : parameter.schema;
      offered.push({ name: argument, schema: described(schema, parameter), required });
      const keys = styled.explode && style === "form" ? Object.keys(declaredProperties(document, schema)) : [];
      sent.push({ ...styled, argument, ...(keys.length > 0 && { keys }) });
    }
  return { offered, sent };
}

function readBody(
  { document, fields, method }: Operation,
  security: RequestPlan["security"],
): { offered: Argument; sent: SentBody } | undefined {
  const body = resolved(document, fields.requestBody);
  const content = objectAt(body, "content");
  const types = Object.keys(content);
  if (types.length === 0) return undefined;
  if (method === "GET" || method === "HEAD")
    return body.required === true ? refuse(`It needs a body, which a ${method} request cannot have.`) : undefined;
  const [[listedKind, type] = refuse(`Its body is ${types.join(" or ")}, which Slotwork cannot write.`)] =
    BODY_KINDS.flatMap(([kind, pattern]) =>
      types.filter((type) => pattern.test(type)).map((type) => [kind, type] as const),
    );
  const stated = objectAt(content[type], "schema");
  const kind = type.startsWith("*") && isFileSchema(resolved(document, stated)) ? "file" : listedKind;
  const isForm = kind === "form" || kind === "multipart";
  const shaped = {
    json: () => stated,
    form: () => resolved(document, stated),
    multipart: () => withFileFields(document, stated),
    text: () => ({ type: "string", description: `The body, as ${type}.` }),
    file: () => FILE_SCHEMA,
  }[kind]() as Schema;
  const properties = schemaMap(shaped, "properties");
  const [tokenField] = Object.keys(isForm ? properties : {}).filter((name) =>
    isTokenPlace(security, name, objectAt(properties, name)),
  );
  const required = stringList(shaped.required);
  const schema = tokenField
    ? {
        ...shaped,
        properties: filterKeys(properties, (name) => name !== tokenField),
        required: required.filter((name) => name !== tokenField),
      }
    : shaped;
  const stylings = mapValues(isForm ? objectAt(content[type], "encoding") : {}, (styling) =>
    filterKeys(isObject(styling) ? styling : {}, (key) => ["style", "explode", "contentType"].includes(key)),
  );
  const encoding = filterKeys(stylings, (name) => Object.keys(stylings[name] ?? {}).length > 0);
  return {
    offered: {
      name: BODY,
      schema: described(isForm ? { type: "object", ...schema } : schema, body),
      required: body.required === true && !(tokenField && stringList(schema.required).length === 0),
    },
    sent: withoutUndefined({
      kind,
      mediaType: kind === "json" && type.startsWith("*") ? "application/json" : type,
      encoding: Object.keys(encoding).length > 0 ? encoding : undefined,
      fields: isForm
        ? mapValues(declaredProperties(document, stated), (field, name) =>
            own(encoding, name) ? Object.keys(declaredProperties(document, field)) : [],
          )
        : undefined,
      tokenField: tokenField && required.includes(tokenField) ? tokenField : undefined,
    }),
  };
}

/** A result has a schema only if every success is JSON of that one schema. One that cannot be read spoils no call. */
function readResult({ document, fields }: Operation): { accept?: string; outputSchema?: Schema } {
  try {
    const successes = Object.entries(objectAt(fields, "responses"))
      .filter(([status]) => status.startsWith("2"))
      .map(([, response]) => objectAt(resolved(document, response), "content"))
      .map((content) => Object.entries(content).find(([type]) => JSON_TYPE.test(type)));
    const [first, ...others] = successes.map((content) => objectAt(content?.[1], "schema"));
    const type = successes.find(Boolean)?.[0];
    const hasOne = first && Object.keys(first).length > 0 && others.every((other) => equal(other, first));
    return {
      accept: type && !type.startsWith("*") ? `${type}, */*;q=0.5` : undefined,
      outputSchema: hasOne ? standalone(document, resolved(document, first), "response") : undefined,
    };
  } catch (error) {
    if (!isSlotworkError(error)) throw error;
    return {};
  }
}

export function titleOf({ fields, name }: Pick<Operation, "fields" | "name">): string {
  return truncate(textOf(fields.summary).split("\n")[0] || name, 120);
}

/** Throws, with the reason, if the operation cannot be used. */
export function readOperation(operation: Operation): OperationDefinition {
  const { document, schemes, name, method, path, fields } = operation;
  if (method === "TRACE") refuse("A TRACE request would give the connection's secrets back.");
  if (!path.startsWith("/")) refuse("Its path does not start with a slash.");
  const security = securityOf(document, fields, schemes);
  const body = readBody(operation, security);
  const parameters = readParameters(operation, security, body !== undefined);
  const offered = [...parameters.offered, ...(body ? [body.offered] : [])];
  const { accept, outputSchema } = readResult(operation);
  const words = [
    ...new Set([fields.deprecated === true ? "Deprecated." : "", textOf(fields.summary), textOf(fields.description)]),
  ];
  const root = {
    type: "object",
    properties: Object.fromEntries(offered.map((argument) => [argument.name, argument.schema])),
    required: offered.filter(({ required }) => required).map((argument) => argument.name),
    additionalProperties: false,
  };
  const repairs = new Set<string>();
  return withoutUndefined({
    name,
    title: titleOf(operation),
    description: words.filter(Boolean).join("\n\n") || `${method} ${path}`,
    inputSchema: standalone(document, root, "request", repairs),
    repairs: repairs.size > 0 ? [...repairs] : undefined,
    outputSchema,
    request: withoutUndefined({ method, path, parameters: parameters.sent, body: body?.sent, accept, security }),
  });
}
