import { SlotworkError } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import { signaturesOfToolList } from "./from-json-schema.ts";
import { headerMarks } from "./header-marks.ts";

function requireCallable({ execution, inputSchema }: JsonObject): void {
  if (isObject(execution) && execution.taskSupport === "required")
    throw new SlotworkError("invalid", "It can be called only as an MCP task, which Slotwork does not do.");
  if (isObject(inputSchema)) headerMarks(inputSchema);
}

/** A connected server's tools. One that could be listed and never called counts as broken. */
export function signaturesOfServer(
  listing: readonly unknown[],
  connection: string,
): ReturnType<typeof signaturesOfToolList> {
  return signaturesOfToolList(listing, connection, requireCallable);
}
