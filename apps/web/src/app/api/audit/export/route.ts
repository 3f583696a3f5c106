import { auditCsv } from "@slotwork/server/audit";
import { auditFilterSchema } from "@/features/team/router";
import { csvResponse, parametersOf } from "@/server/csv";
import { route } from "@/server/route";
import { services } from "@/server/services";

export const GET = route("/api/audit/export", async (request, _params, actor) => {
  const { db, origin } = services();
  return csvResponse("audit-log", auditCsv(db, actor, auditFilterSchema.parse(parametersOf(request)), origin));
});
