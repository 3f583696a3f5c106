// Swagger 2.0 says the same things in other places. Schemas stay where they are, so references need no rewriting.

import type { JsonObject } from "../common/json.ts";
import { filterKeys, mapValues, own, withoutUndefined } from "../common/json.ts";
import { stringList } from "../schema/walk.ts";
import { objectAt, resolved, textOf } from "./document.ts";

const FORM = "application/x-www-form-urlencoded";
const MULTIPART = "multipart/form-data";
const NOT_OF_THE_SCHEMA = ["name", "in", "required", "collectionFormat", "allowEmptyValue"];
const STYLES: Record<string, string> = { ssv: "spaceDelimited", tsv: "tabDelimited", pipes: "pipeDelimited" };

const schemaOf = (parameter: JsonObject): JsonObject =>
  filterKeys(parameter, (key) => !NOT_OF_THE_SCHEMA.includes(key));

function stylingOf({ type, collectionFormat, in: place }: JsonObject): JsonObject {
  if (type !== "array") return {};
  const usual = place === "path" || place === "header" ? "simple" : "form";
  return { style: own(STYLES, textOf(collectionFormat)) ?? usual, explode: collectionFormat === "multi" };
}

function bodyOf(parameters: JsonObject[], consumes: string[]): JsonObject | undefined {
  const body = parameters.find((parameter) => parameter.in === "body");
  if (body) {
    const types = consumes.length > 0 ? consumes : ["application/json"];
    return { ...body, content: Object.fromEntries(types.map((type) => [type, { schema: body.schema ?? {} }])) };
  }
  const fields = Object.fromEntries(
    parameters.filter((parameter) => parameter.in === "formData").map((field) => [textOf(field.name), field]),
  );
  if (Object.keys(fields).length === 0) return undefined;
  const required = Object.keys(filterKeys(fields, (name) => fields[name]?.required === true));
  const isMultipart =
    Object.values(fields).some(({ type }) => type === "file") ||
    (consumes.includes(MULTIPART) && !consumes.includes(FORM));
  const schema = { type: "object", properties: mapValues(fields, schemaOf), required };
  return {
    required: required.length > 0,
    content: { [isMultipart ? MULTIPART : FORM]: { schema, encoding: mapValues(fields, stylingOf) } },
  };
}

/** An operation as OpenAPI 3 writes it. Its parameters are already resolved, with those of its path. */
export function upgradeOperation(document: JsonObject, operation: JsonObject, parameters: JsonObject[]): JsonObject {
  const [consumes = [], produces = []] = ["consumes", "produces"].map((key) =>
    stringList(operation[key] ?? document[key]),
  );
  const resultTypes = produces.length > 0 ? produces : ["application/json"];
  return withoutUndefined({
    ...operation,
    parameters: parameters
      .filter((parameter) => parameter.in !== "body" && parameter.in !== "formData")
      .map((parameter) => ({ ...parameter, ...stylingOf(parameter), schema: schemaOf(parameter) })),
    requestBody: bodyOf(parameters, consumes),
    responses: mapValues(
      filterKeys(objectAt(operation, "responses"), (status) => status.startsWith("2")),
      (response) => {
        const { schema } = resolved(document, response);
        return { content: Object.fromEntries(schema ? resultTypes.map((type) => [type, { schema }]) : []) };
      },
    ),
  }) as JsonObject;
}
