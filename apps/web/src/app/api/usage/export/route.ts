import { usageQuerySchema } from "@slotwork/core/usage";
import { reportUsage, usageCsv } from "@slotwork/server/usage";
import { csvResponse, parametersOf } from "@/server/csv";
import { route } from "@/server/route";
import { services } from "@/server/services";

export const GET = route("/api/usage/export", async (request, _params, actor) => {
  const report = await reportUsage(services().db, actor, usageQuerySchema.parse(parametersOf(request)));
  return csvResponse(`usage-by-${report.by}-${report.from}-to-${report.to}`, usageCsv(report));
});
