// Two secrets can belong in one header. An OAuth token comes first, then a secret header, then a security scheme's secret.

import type { SecurityScheme } from "../openapi/operation.ts";

function headerOf(scheme: SecurityScheme): string | undefined {
  if (scheme.type !== "key") return "authorization";
  return scheme.in === "header" ? scheme.name.toLowerCase() : scheme.in === "cookie" ? "cookie" : undefined;
}

/** Why the secret of this scheme would not be sent, if it would not. */
export function whySchemeIsUnsent(
  scheme: SecurityScheme,
  headerNames: readonly string[],
  hasOAuth: boolean,
): string | undefined {
  const place = headerOf(scheme);
  const header = headerNames.find((name) => name.toLowerCase() === place);
  const winner = hasOAuth && place === "authorization" ? "The OAuth token" : header && `The secret header "${header}"`;
  return winner && `${winner} is sent in the place of the secret for "${scheme.scheme}".`;
}

export function whyHeaderIsUnsent(headerNames: readonly string[], hasOAuth: boolean): string | undefined {
  const header = headerNames.find((name) => hasOAuth && name.toLowerCase() === "authorization");
  return header && `The OAuth token is sent in the place of the secret header "${header}".`;
}
