import type { IncomingMessage } from "node:http";
import type { Json } from "@slotwork/core/common";
import {
  decodeText,
  isObject,
  LIMITS,
  parseJsonAtAnyDepth,
  refuseMoreValues,
  SlotworkError,
} from "@slotwork/core/common";
import { REQUEST_TOO_LARGE, readUpTo } from "@slotwork/server/http";

/** A client's message, read here because the SDK would round its long numbers. */
export async function readMessage(request: IncomingMessage): Promise<Json> {
  const tooLarge = (): SlotworkError => new SlotworkError("too_large", REQUEST_TOO_LARGE);
  if (Number(request.headers["content-length"]) > LIMITS.requestBytes) throw tooLarge();
  const { data, isWhole } = await readUpTo({ body: request.iterator({ destroyOnReturn: false }) }, LIMITS.requestBytes);
  if (!isWhole) throw tooLarge();
  const text = decodeText(data);
  refuseMoreValues(text, LIMITS.messageValues);
  const message = parseJsonAtAnyDepth(text);
  // The SDK's schema would drop it without a word.
  if ([message].flat().some(hasProtoArgument))
    throw new SlotworkError("invalid", 'An argument may not be named "__proto__".');
  return message;
}

function hasProtoArgument(message: Json): boolean {
  const given = isObject(message) && isObject(message.params) && message.params.arguments;
  return isObject(given) && Object.hasOwn(given, "__proto__");
}
