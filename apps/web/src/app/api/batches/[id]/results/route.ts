import { Readable } from "node:stream";
import { batchCsv, getBatch } from "@slotwork/server/batches";
import { attachment } from "@/server/http";
import { route } from "@/server/route";
import { services } from "@/server/services";

export const GET = route("/api/batches/[id]/results", async (_request, { id = "" }, actor) => {
  const { db } = services();
  const batch = await getBatch(db, actor, id);
  const body = Readable.toWeb(Readable.from(batchCsv(db, actor, batch), { objectMode: false })) as ReadableStream;
  return new Response(body, {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": attachment(`${batch.name.replace(/\.\w+$/, "")}-results.csv`),
      "cache-control": "no-store",
    },
  });
});
