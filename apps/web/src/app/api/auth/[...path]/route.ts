import { decodeText, isObject, SlotworkError, tryParseJson } from "@slotwork/core/common";
import { PERSON_HEADER } from "@/lib/tab-team";
import { countRequest, otherPersonRefusal, visitorOf } from "@/server/access";
import { readBody } from "@/server/http";
import { route } from "@/server/route";
import { services } from "@/server/services";

const LARGEST_BODY = 64 * 1024;

export const GET = route("/api/auth/[...path]", (request) => services().auth.handler(request));

export const POST = route("/api/auth/[...path]", async (request) => {
  const { auth, limits } = services();
  const { url, method, headers } = request;
  await countRequest(limits.address, headers.get("x-forwarded-for")?.split(",").at(-1)?.trim() ?? "");
  const body = decodeText(await readBody(request, LARGEST_BODY, "This request is too large."));
  // better-auth also takes forms, which would get round the count below.
  if (body !== "" && !headers.get("content-type")?.startsWith("application/json"))
    throw new SlotworkError("invalid", "Send JSON.");
  const refusal = headers.has(PERSON_HEADER) && otherPersonRefusal(headers, await visitorOf(headers));
  if (refusal) throw refusal;
  const fields = tryParseJson(body);
  if (isObject(fields) && typeof fields.email === "string")
    await countRequest(limits.account, fields.email.trim().toLowerCase());
  return auth.handler(new Request(url, { method, headers, body }));
});
