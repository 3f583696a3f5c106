import { callsCsv } from "@slotwork/server/calls";
import * as z from "zod";
import { callFilterSchema } from "@/features/tools/router";
import { csvResponse, parametersOf } from "@/server/csv";
import { route } from "@/server/route";
import { services } from "@/server/services";

const filterSchema = callFilterSchema.extend({ hiddenOnly: z.stringbool().optional() });

export const GET = route("/api/calls/export", async (request, _params, actor) => {
  const { db, origin } = services();
  return csvResponse("call-log", callsCsv(db, actor, filterSchema.parse(parametersOf(request)), origin));
});
