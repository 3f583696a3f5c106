import { isSlotworkError } from "../common/errors.ts";
import type { JsonObject } from "../common/json.ts";
import { isObject } from "../common/json.ts";
import { listOf, objectAt, resolved, textOf } from "./document.ts";
import type { SecurityScheme } from "./operation.ts";

function schemeOf(scheme: string, { type, scheme: word, in: place, name }: JsonObject): SecurityScheme[] {
  const kind = (type === "http" ? textOf(word) : textOf(type)).toLowerCase();
  if (kind === "basic") return [{ scheme, type: "basic" }];
  if (["bearer", "oauth2", "openidconnect"].includes(kind)) return [{ scheme, type: "bearer" }];
  const isKey = kind === "apikey" && (place === "header" || place === "query" || place === "cookie");
  return isKey ? [{ scheme, type: "key", in: place, name: textOf(name) }] : [];
}

/** The schemes whose secret can be sent. Another, such as mutual TLS or one in another file, is left to the connection's headers. */
export function securitySchemes(document: JsonObject): SecurityScheme[] {
  const declared = {
    ...objectAt(document, "securityDefinitions"),
    ...objectAt(document.components, "securitySchemes"),
  };
  return Object.entries(declared).flatMap(([scheme, value]) => {
    try {
      return schemeOf(scheme, resolved(document, value));
    } catch (error) {
      if (!isSlotworkError(error)) throw error;
      return [];
    }
  });
}

/** A document that declares schemes and never says where they apply is taken to mean any of them, everywhere. */
export function securityOf(document: JsonObject, operation: JsonObject, schemes: SecurityScheme[]): SecurityScheme[][] {
  const stated = operation.security ?? document.security;
  if (stated === undefined) return schemes.map((scheme) => [scheme]);
  return listOf(stated)
    .filter(isObject)
    .map((needed) => schemes.filter(({ scheme }) => Object.hasOwn(needed, scheme)))
    .filter((needed) => needed.length > 0);
}

/** Whether a parameter is the very place of a scheme's key. */
export function isKeyPlace(schemes: readonly SecurityScheme[], { name, in: place }: JsonObject): boolean {
  const fold = (text: string): string => (place === "header" ? text.toLowerCase() : text);
  return schemes.some(
    (scheme) => scheme.type === "key" && scheme.in === place && fold(scheme.name) === fold(textOf(name)),
  );
}

/** Some documents, such as Slack's, declare the bearer token a second time, as a parameter or a field. */
export function isTokenPlace(
  security: readonly SecurityScheme[][],
  name: string,
  { description }: JsonObject,
): boolean {
  const isToken = name === "access_token" || (name === "token" && /^authentication token/i.test(textOf(description)));
  return isToken && security.flat().some(({ type }) => type === "bearer");
}
