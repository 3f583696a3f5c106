import type { ConnectionSecret } from "@slotwork/core/connection";

/** Shorter values would match ordinary words. */
const SHORTEST_SECRET = 8;

/** Servers quote credentials back in errors and echoes. This takes them out before the text is stored or shown. */
export function redact(text: string, secret: ConnectionSecret): string {
  const { apiKey = "", clientSecret = "", headers = {}, credentials = {}, tokens = [] } = secret;
  // A scheme's secret travels in a query or in base64 too.
  const ofSchemes = Object.values(credentials).flatMap((value) => [
    value,
    value.replace(/^\w+ |^[^:]*:/, ""),
    encodeURIComponent(value),
    btoa(value),
  ]);
  const ofHeaders = Object.entries(headers)
    .filter(([name]) => !/^(accept|content-|user-agent)|version$/i.test(name))
    .flatMap(([, value]) => [value, value.replace(/^\w+ /, "")]);
  return [apiKey, clientSecret, ...ofHeaders, ...ofSchemes, ...tokens]
    .filter((value) => value.length >= SHORTEST_SECRET)
    .reduce((result, value) => result.replaceAll(value, "[secret]"), text);
}
