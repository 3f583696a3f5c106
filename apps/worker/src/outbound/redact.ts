import type { ConnectionSecret } from "@slotwork/core/connection";

/** Shorter values would match ordinary words. */
const SHORTEST_SECRET = 8;

/** Servers quote credentials back in errors and echoes. This takes them out before the text is stored or shown. */
export function redact(text: string, { apiKey, headers = {} }: ConnectionSecret): string {
  const credentials = Object.entries(headers)
    .filter(([name]) => !/^(accept|content-|user-agent)|version$/i.test(name))
    .flatMap(([, value]) => [value, value.replace(/^\w+ /, "")]);
  return [apiKey ?? "", ...credentials]
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .reduce((result, secret) => result.replaceAll(secret, "[secret]"), text);
}
