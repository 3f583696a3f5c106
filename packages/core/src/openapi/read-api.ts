import { isSlotworkError, refuse, SlotworkError } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { isObject, withoutUndefined } from "../common/json.ts";
import { LIMITS, megabytes } from "../common/limits.ts";
import { shortHash, truncate } from "../common/names.ts";
import { stringList } from "../schema/walk.ts";
import { signatureOfDefinition } from "../signature/from-json-schema.ts";
import { listOf, objectAt, parseApiDocument, resolved, textOf } from "./document.ts";
import type { ApiOutline, OperationDefinition, OperationOutline } from "./operation.ts";
import { readOperation, titleOf } from "./read-operation.ts";
import { securitySchemes } from "./security.ts";
import { upgradeOperation } from "./swagger.ts";

const METHODS = ["get", "put", "post", "delete", "options", "head", "patch", "trace"];
const LONGEST_NAME = 100;

export interface Api {
  outline: ApiOutline;
  /** The operations that can be used. */
  definitions: OperationDefinition[];
}

interface Listed {
  method: string;
  path: string;
  /** The path's own entry. */
  item: JsonObject;
  fields: JsonObject;
  problem?: string;
}

function problemOf(error: unknown): string {
  if (!isSlotworkError(error)) throw error;
  return error.message;
}

function listOperations(document: JsonObject): Listed[] {
  const paths = Object.entries(objectAt(document, "paths")).filter(([path]) => !path.startsWith("x-"));
  return paths.flatMap(([path, entry]): Listed[] => {
    try {
      const item = resolved(document, entry);
      return Object.keys(item)
        .filter((key) => METHODS.includes(key.toLowerCase()))
        .map((key) => ({ method: key.toUpperCase(), path, item, fields: objectAt(item, key) }));
    } catch (error) {
      return [{ method: "ANY", path, item: {}, fields: {}, problem: problemOf(error) }];
    }
  });
}

const asName = (text: string): string => text.replace(/[^\p{L}\p{N}_.-]+/gu, "_").replace(/^_+|_+$/g, "");

/** A name never passes to another operation when the document grows: those that would share one each get a mark of their route. */
function namesOf(operations: readonly Listed[]): string[] {
  const wanted = operations.map(
    ({ method, path, fields }) =>
      asName(textOf(fields.operationId)) || asName(`${method.toLowerCase()} ${path.replaceAll("{", "by ")}`),
  );
  const uses = new Map<string, number>();
  for (const name of wanted) uses.set(name, (uses.get(name) ?? 0) + 1);
  return operations.map(({ method, path }, index) => {
    const name = wanted[index] ?? "";
    const isClear = uses.get(name) === 1 && name.length <= LONGEST_NAME;
    return isClear ? name : `${name.slice(0, LONGEST_NAME)}_${shortHash(`${method} ${path}`)}`;
  });
}

/** An operation's own parameter takes the place of its path's. */
function withAllParameters(document: JsonObject, { item, fields }: Listed): JsonObject {
  const all = [...listOf(item.parameters), ...listOf(fields.parameters)].map((value) => resolved(document, value));
  const keyOf = ({ in: place, name }: JsonObject): string =>
    `${place} ${place === "header" ? textOf(name).toLowerCase() : name}`;
  const parameters = [...new Map(all.map((parameter) => [keyOf(parameter), parameter])).values()];
  return "swagger" in document ? upgradeOperation(document, fields, parameters) : { ...fields, parameters };
}

function serverOf({ servers, host, basePath, schemes }: JsonObject): string | undefined {
  const [first] = listOf(servers).filter(isObject);
  const older = `${host ? `${stringList(schemes)[0] ?? "https"}://${textOf(host)}` : ""}${textOf(basePath)}`;
  return truncate(textOf(first?.url) || older, 200) || undefined;
}

/** Reads an OpenAPI document. An operation that cannot be used is named, and spoils no other. */
export function readApi(text: string): Api {
  const document = parseApiDocument(text);
  const listed = listOperations(document);
  if (listed.length === 0) refuse('The document has no operations under "paths".');
  if (listed.length > LIMITS.connectionTools)
    throw new SlotworkError(
      "too_large",
      `A document may have at most ${LIMITS.connectionTools.toLocaleString("en")} operations.`,
    );
  const [names, schemes] = [namesOf(listed), securitySchemes(document)];
  const definitions: OperationDefinition[] = [];
  let characters = 0;
  const define = (entry: Listed, name: string): string | undefined => {
    try {
      const definition = readOperation({
        ...entry,
        document,
        schemes,
        name,
        fields: withAllParameters(document, entry),
      });
      signatureOfDefinition(definition);
      characters += JSON.stringify(definition).length;
      definitions.push(definition);
      return undefined;
    } catch (error) {
      return problemOf(error);
    }
  };
  const operations = listed.map((entry, index): OperationOutline => {
    const [name, { method, path, fields }] = [names[index] ?? "", entry];
    const problem = entry.problem ?? define(entry, name);
    if (characters > LIMITS.documentBytes)
      throw new SlotworkError(
        "too_large",
        `With their references followed, its operations are over ${megabytes(LIMITS.documentBytes)}. Give a document with fewer.`,
      );
    const route = truncate(`${method} ${path}`, 300);
    return withoutUndefined({ name, title: titleOf({ fields, name }), route, tags: stringList(fields.tags), problem });
  });
  const title = truncate(textOf(objectAt(document, "info").title), 120);
  return { outline: withoutUndefined({ title, server: serverOf(document), schemes, operations }), definitions };
}
