import equal from "fast-deep-equal";
import type { Json, JsonObject } from "../common/json.ts";
import { filterKeys, own } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { truncate } from "../common/names.ts";
import type { Field } from "../parameter/metadata.ts";
import { withNested } from "../visibility/inject.ts";
import type { Admitted } from "../visibility/verdict.ts";
import type { RequestBody } from "./events.ts";

/** What the approver's edit leaves out is dropped if it was optional, and kept if it is required. */
export function editedArguments(fields: readonly Field[], shown: JsonObject, edit: JsonObject): JsonObject {
  const required = new Set(fields.filter((field) => field.required).map(({ name }) => name));
  return { ...filterKeys(shown, (name) => required.has(name)), ...edit };
}

/** What the tool gets if other arguments take the place of those that the caller sent. */
export function effectiveWith(
  shown: Pick<Admitted, "effective" | "supplied" | "nested">,
  supplied: JsonObject,
): JsonObject {
  const injected = filterKeys(shown.effective, (name) => !Object.hasOwn(shown.supplied, name));
  return withNested({ ...injected, ...supplied }, shown.nested);
}

type ApprovalRequest = Extract<RequestBody, { kind: "approval" }>;

/** What the caller sent. A request holds it apart only where the effective arguments do not tell it. */
export function suppliedIn({ supplied, effective, origins }: ApprovalRequest): JsonObject {
  return supplied ?? filterKeys(effective, (name) => own(origins, name)?.from === "caller");
}

/** The effective arguments that an approver asks for with an edit. The gate has yet to check them. */
export function effectiveAfterEdit(request: ApprovalRequest, edit: JsonObject): JsonObject {
  const { fields, effective, nested } = request;
  const supplied = suppliedIn(request);
  return effectiveWith({ effective, supplied, nested }, editedArguments(fields, supplied, edit));
}

export function changedNames(before: JsonObject, after: JsonObject): string[] {
  return Object.keys({ ...before, ...after }).filter((name) => !equal(own(before, name), own(after, name)));
}

export const briefValue = (value: Json | undefined): string =>
  value === undefined ? "nothing" : truncate(stringifyJson(value), 80);

export function describeEdit(before: JsonObject, after: JsonObject, by: string): string | undefined {
  const changes = changedNames(before, after).map(
    (name) => `${name} from ${briefValue(own(before, name))} to ${briefValue(own(after, name))}`,
  );
  if (changes.length === 0) return undefined;
  return `Before this retry, ${by} changed ${changes.join(", ")}. That edit is not in the values below.`;
}
