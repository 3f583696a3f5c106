import type { JsonObject } from "@slotwork/core/common";
import { mapValues, stringifyJson, truncate } from "@slotwork/core/common";
import type { Answer } from "@slotwork/core/run";
import { effectiveAfterEdit } from "@slotwork/core/run";
import type { Database, Prisma } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import type { AuthorizedRequest } from "../access/run-access.ts";
import type { CallDecision } from "../audit/audit.ts";
import { keyNameOf } from "../audit/audit.ts";

export type DecisionEntry = Pick<
  Prisma.AuditEntryCreateManyInput,
  "action" | "subject" | "detail" | "keyName" | "decision"
>;

const LONGEST_VALUE = 4000;

/** Entries are kept for ever, and read by the page. */
function shortened(values: JsonObject): JsonObject {
  return mapValues(values, (value) => {
    const text = typeof value === "string" ? value : stringifyJson(value);
    return text.length > LONGEST_VALUE ? truncate(text, LONGEST_VALUE) : value;
  });
}

/** The audit entry of an answer, if that decides on a call. It is whole by itself, since retention deletes the run. */
export async function decisionEntry(
  db: Database,
  { teamId, apiKeyId }: Actor,
  { request, runId, ...run }: AuthorizedRequest,
  { decision: decided, arguments: edit, comment }: Answer,
): Promise<DecisionEntry | undefined> {
  if (request.kind === "parameters") return undefined;
  const decision: CallDecision = {
    tool: request.toolId ?? request.tool,
    context: run.context,
    askedBy: run.startedBy,
    askedWithKey: await keyNameOf(db.prisma, teamId, run.apiKeyId),
    before: shortened(request.effective),
    after: edit && request.kind === "approval" ? shortened(effectiveAfterEdit(request, edit)) : undefined,
    comment,
  };
  return {
    action: `call.${decided}`,
    subject: storable(request.tool),
    detail: storable(
      `${decision.tool} in run ${runId}${edit ? ", with edited arguments" : ""}${comment ? `: ${comment}` : ""}`,
    ),
    keyName: await keyNameOf(db.prisma, teamId, apiKeyId),
    decision: JSON.stringify(decision),
  };
}
