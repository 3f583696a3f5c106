import { messageOf, refuse } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, own } from "../common/json.ts";
import { stringifyJson } from "../common/long-number.ts";
import { quoteList } from "../common/names.ts";
import type { InlineFile } from "../parameter/file-value.ts";
import { isInlineFile } from "../parameter/file-value.ts";
import type { RequestPlan, SecurityScheme, SentBody, SentParameter } from "./operation.ts";
import { BODY } from "./read-operation.ts";
import { pairsOf, percentEncode, plainText, textIn } from "./styles.ts";
import type { Claims } from "./wire-names.ts";
import { requireOwnNames } from "./wire-names.ts";

export type FormPart = { name: string } & ({ file: InlineFile } | { text: string });

/** A request, with its path below the connection's address. All in `path` and `query` is escaped. */
export interface ApiRequest {
  method: string;
  path: string;
  query: string;
  /** The query's parameters that carry a secret. */
  keyNames: string[];
  headers: Record<string, string>;
  body?: { text: string } | { file: InlineFile } | { parts: FormPart[] };
}

export interface ApiSecrets {
  /** By the name of a security scheme. */
  credentials?: Record<string, string>;
  /** A bearer token that is sent in any case, from a header or a grant. */
  token?: string;
}

type Pair = [name: string, text: string];

const asIs = (text: string): string => text;
const printPairs = (pairs: Pair[], separator: string): string => pairs.map((pair) => pair.join("=")).join(separator);

function explained<T>(argument: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof URIError || error instanceof RangeError)) throw error;
    const cause = error instanceof URIError ? "it holds half of a Unicode character" : messageOf(error);
    return refuse(`${quoteList([argument])} cannot be sent: ${cause}.`);
  }
}

function requireFile(name: string, value: Json): InlineFile {
  return isInlineFile(value) && !/[^\w+/=\s-]/.test(value.data)
    ? value
    : refuse(`${quoteList([name])} must be a file: its name, its mediaType, and its data in base64.`);
}

function partsOf(name: string, value: Json, styling: NonNullable<SentBody["encoding"]>[string] = {}): FormPart[] {
  const { style, explode, contentType } = styling;
  if (style)
    return pairsOf(name, value, { style, explode: explode ?? style === "form" }, asIs).map(([key, text]) => ({
      name: key,
      text,
    }));
  const isJson = /json/.test(contentType ?? "");
  return (Array.isArray(value) && !isJson ? value : [value]).map((item) => {
    if (isObject(item) && "mediaType" in item && "name" in item) return { name, file: requireFile(name, item) };
    return { name, text: isJson ? stringifyJson(item) : plainText(item) };
  });
}

function fieldPairs(name: string, value: Json, { encoding }: SentBody): Pair[] {
  const { style: stated, explode, contentType } = own(encoding, name) ?? {};
  const isJson = !stated && explode === undefined && (isObject(value) || /json/.test(contentType ?? ""));
  const style = isJson ? "json" : (stated ?? "form");
  return pairsOf(name, value, { style, explode: explode ?? style === "form" }, percentEncode);
}

const namesOf = (pairs: Pair[]): string[] => pairs.map(([name]) => decodeURIComponent(name));

function claimsIn({ parameters, security }: RequestPlan, place: SentParameter["in"]): Claims {
  const keys = security.flat().flatMap((scheme) => (scheme.type === "key" ? [{ ...scheme, keys: [] }] : []));
  return Object.fromEntries(
    [...parameters, ...keys].filter((sent) => sent.in === place).map(({ name, keys = [] }) => [name, keys]),
  );
}

function bodyOf(
  plan: RequestPlan,
  sent: SentBody,
  value: Json | undefined,
  token: string | undefined,
): ApiRequest["body"] {
  const tokenFields: [string, Json][] = sent.tokenField && token ? [[sent.tokenField, token]] : [];
  if (value === undefined && tokenFields.length === 0) return undefined;
  const given = Object.entries(isObject(value) ? value : {});
  const fields = [...given.filter(([name, field]) => field !== null && name !== sent.tokenField), ...tokenFields];
  const written = <T>(write: (name: string, field: Json) => T[], names: (items: T[]) => string[]): T[] => {
    const all = fields.map(([owner, field]) => ({ owner, argument: `${BODY}.${owner}`, items: write(owner, field) }));
    requireOwnNames(
      all.map((one) => ({ ...one, names: names(one.items) })),
      sent.fields ?? {},
      [claimsIn(plan, "query")],
    );
    return all.flatMap(({ items }) => items);
  };
  switch (sent.kind) {
    case "json":
      return { text: stringifyJson(value) };
    case "text":
      return { text: String(value) };
    case "file":
      return { file: requireFile(BODY, value ?? null) };
    case "form":
      return {
        text: printPairs(
          written((name, field) => fieldPairs(name, field, sent), namesOf),
          "&",
        ),
      };
    case "multipart":
      return {
        parts: written(
          (name, field) => partsOf(name, field, own(sent.encoding, name)),
          (parts) => parts.map(({ name }) => name),
        ),
      };
  }
}

function filledPath({ path, parameters }: RequestPlan, given: JsonObject): string {
  // What follows a # only tells apart operations that share a path.
  return path.replace(/#.*/, "").replace(/\{([^{}]+)\}/g, (_place, name: string) => {
    const parameter = parameters.find((other) => other.in === "path" && other.name === name) as SentParameter;
    const argument = parameter.argument ?? name;
    const value = own(given, argument) ?? "";
    const text = explained(argument, () => textIn(name, value, parameter, percentEncode));
    return /^\.{0,2}$/.test(text)
      ? refuse(`${quoteList([argument])} is part of the path, so it may not be empty or only dots.`)
      : text;
  });
}

const inBasic = (secret: string): string => btoa(secret.includes(":") ? secret : `${secret}:`);

/** Each way in which a scheme's secret may travel, and so come back in an echo. */
export function spellingsOfSecret(secret: string): string[] {
  return [secret, secret.replace(/^\w+ |^[^:]*:/, ""), percentEncode(secret), inBasic(secret)];
}

/** The first set of schemes that has all its secrets, as the parameters that carry them. */
function credentialsOf({ security }: RequestPlan, { credentials, token }: ApiSecrets): [SentParameter, string][] {
  const secretOf = ({ scheme, type }: SecurityScheme): string | undefined =>
    own(credentials, scheme) ?? (type === "bearer" ? token : undefined);
  return (security.find((schemes) => schemes.every(secretOf)) ?? []).map((scheme) => {
    const secret = secretOf(scheme) ?? "";
    const plain = { style: "simple", explode: false };
    if (scheme.type === "key") return [{ ...plain, in: scheme.in, name: scheme.name }, secret];
    const value = scheme.type === "basic" ? `Basic ${inBasic(secret)}` : `Bearer ${secret.replace(/^Bearer /i, "")}`;
    return [{ ...plain, in: "header", name: "authorization" }, value];
  });
}

/** Turns arguments that the gate has admitted into a request. It throws, naming the argument, if one cannot be sent as it is. */
export function buildRequest(plan: RequestPlan, given: JsonObject, secrets: ApiSecrets = {}): ApiRequest {
  const credentials = credentialsOf(plan, secrets);
  const token = secrets.token ?? credentials.map(([, value]) => /^Bearer (.+)/.exec(value)?.[1]).find(Boolean);
  const values = [
    ...plan.parameters.map((sent) => [sent, sent.argument === undefined ? token : own(given, sent.argument)] as const),
    ...credentials,
  ];
  const givenIn = (place: SentParameter["in"]): (readonly [SentParameter, Json])[] =>
    values.flatMap(([sent, value]) =>
      sent.in === place && value !== undefined && value !== null ? [[sent, value] as const] : [],
    );
  const writtenIn = (place: "query" | "cookie"): Pair[] => {
    const all = givenIn(place).map(([sent, value]) => {
      const { name: owner, argument = owner } = sent;
      const pairs = explained(argument, () => pairsOf(owner, value, sent, percentEncode));
      return { owner, argument, pairs, names: namesOf(pairs) };
    });
    requireOwnNames(all, claimsIn(plan, place), [plan.body?.fields ?? {}]);
    return all.flatMap(({ pairs }) => pairs);
  };
  const headers = givenIn("header").map(([sent, value]): Pair => {
    const { name, argument = name } = sent;
    const text = explained(argument, () => textIn(name, value, sent, asIs));
    return /^[\t\x20-\x7e]*$/.test(text)
      ? [name.toLowerCase(), text]
      : refuse(`${quoteList([argument])} is sent as a header, so it takes plain characters on one line.`);
  });
  const [path = "", fixedQuery] = filledPath(plan, given).split("?");
  const body = plan.body && explained(BODY, () => bodyOf(plan, plan.body as SentBody, own(given, BODY), token));
  const statedType = plan.body?.mediaType ?? "";
  const ownType = body && "file" in body && statedType.includes("*") ? body.file.mediaType : statedType;
  const ownHeaders = {
    accept: plan.accept ?? "",
    cookie: printPairs(writtenIn("cookie"), "; "),
    // A multipart body's type names its boundary, which whoever writes it chooses.
    "content-type": body && !("parts" in body) ? ownType : "",
  };
  return {
    method: plan.method,
    keyNames: credentials.flatMap(([sent]) => (sent.in === "query" ? [sent.name] : [])),
    path,
    query: [fixedQuery, printPairs(writtenIn("query"), "&")].filter(Boolean).join("&"),
    headers: Object.fromEntries([...headers, ...Object.entries(ownHeaders).filter(([, value]) => value)]),
    ...(body && { body }),
  };
}
