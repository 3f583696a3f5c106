import { auditCsv } from "@slotwork/server/audit";
import * as z from "zod";
import { AUDIT_AREAS } from "@/features/team/audit-areas";
import { auditFilterSchema } from "@/features/team/router";
import { csvResponse, parametersOf } from "@/server/csv";
import { route } from "@/server/route";
import { services } from "@/server/services";

/** An empty file for a misspelt area would read as if nothing had happened. */
const filterSchema = auditFilterSchema.extend({ area: z.enum(AUDIT_AREAS.flatMap(([area]) => area || [])).optional() });

export const GET = route("/api/audit/export", async (request, _params, actor) => {
  const { db, origin } = services();
  return csvResponse("audit-log", auditCsv(db, actor, filterSchema.parse(parametersOf(request)), origin));
});
