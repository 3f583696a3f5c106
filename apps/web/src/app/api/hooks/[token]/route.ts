import { decodeText, LIMITS, parseJson } from "@slotwork/core/common";
import { findWebhook, fireWebhook } from "@slotwork/server/triggers";
import { countRequest } from "@/server/access";
import { readBody } from "@/server/http";
import { route } from "@/server/route";
import { services } from "@/server/services";

export const POST = route("/api/hooks/[token]", async (request, { token = "" }) => {
  const { db, limits } = services();
  const webhook = await findWebhook(db, token);
  await countRequest(limits.key, webhook.id);
  const text = decodeText(await readBody(request, LIMITS.requestBytes));
  const key = request.headers.get("idempotency-key") ?? request.headers.get("webhook-id") ?? undefined;
  return Response.json(await fireWebhook(db, webhook, text.trim() === "" ? {} : parseJson(text), key), { status: 202 });
});
