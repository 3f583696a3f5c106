import { batchCsv, getBatch } from "@slotwork/server/batches";
import { csvResponse } from "@/server/csv";
import { route } from "@/server/route";
import { services } from "@/server/services";

export const GET = route("/api/batches/[id]/results", async (_request, { id = "" }, actor) => {
  const { db } = services();
  const batch = await getBatch(db, actor, id);
  return csvResponse(`${batch.name.replace(/\.\w+$/, "")}-results`, batchCsv(db, actor, batch));
});
