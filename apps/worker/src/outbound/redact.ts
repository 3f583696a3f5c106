import type { Json } from "@slotwork/core/common";
import { mapStrings } from "@slotwork/core/common";
import type { ConnectionSecret } from "@slotwork/core/connection";
import { spellingsOfSecret } from "@slotwork/core/openapi";

/** Shorter values would match ordinary words. */
const SHORTEST_SECRET = 8;

const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** Servers quote credentials back in errors and echoes. This takes them out before the text is stored or shown. */
export function redact(text: string, secret: ConnectionSecret): string {
  const { apiKey = "", clientSecret = "", headers = {}, credentials = {}, tokens = [] } = secret;
  const ofSchemes = Object.values(credentials).flatMap(spellingsOfSecret);
  const ofHeaders = Object.entries(headers)
    .filter(([name]) => !/^(accept|content-|user-agent)|version$/i.test(name))
    .flatMap(([, value]) => [value, value.replace(/^\w+ /, "")]);
  return (
    [apiKey, clientSecret, ...ofHeaders, ...ofSchemes, ...tokens]
      .filter((value) => value.length >= SHORTEST_SECRET)
      // As JSON writes it, and as PHP's does.
      .flatMap((value) => [
        value,
        ...(/["\\/]/.test(value) ? [inJson(value), inJson(value).replaceAll("/", "\\/")] : []),
      ])
      .reduce((result, value) => result.replaceAll(value, "[secret]"), text)
  );
}

export function redactValue<T>(value: T, secret: ConnectionSecret): T {
  return mapStrings(value as Json, (text) => redact(text, secret)) as T;
}
