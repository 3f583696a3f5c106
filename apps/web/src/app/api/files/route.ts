import { LIMITS } from "@slotwork/core/common";
import { FILE_TOO_LARGE, storeFile, uploadBy } from "@slotwork/server/files";
import { readBody } from "@/server/http";
import { route } from "@/server/route";
import { services } from "@/server/services";

/** The body is the file itself, and `?name=` its name. */
export const POST = route("/api/files", async (request, _params, actor) => {
  const data = await readBody(request, LIMITS.fileBytes, FILE_TOO_LARGE);
  const name = new URL(request.url).searchParams.get("name") ?? "";
  return Response.json(
    await storeFile(
      services().db,
      actor.teamId,
      name,
      request.headers.get("content-type") ?? "",
      data,
      uploadBy(actor),
    ),
  );
});
