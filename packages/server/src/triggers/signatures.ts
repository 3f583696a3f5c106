import { createHmac, timingSafeEqual } from "node:crypto";
import type { Json } from "@slotwork/core/common";
import { isObject } from "@slotwork/core/common";
import type { SignatureScheme } from "@slotwork/core/trigger";

/** A signed request that is older than this may be a recording. */
const TOLERANCE_SECONDS = 300;

interface Signed {
  /** Any one of them may be right, since a sender signs with two secrets while it changes them. */
  signatures: string[];
  /** What is signed before the body. */
  prefix: string;
  /** In seconds since 1970. Left out by a scheme that signs no time. */
  time?: string;
}

interface Scheme {
  header: string;
  encoding: "hex" | "base64";
  read(value: string, headers: Headers): Signed;
  keyOf?(secret: string): Buffer;
  /** The sender's id for the event, which stays the same when it is sent again. */
  eventId(headers: Headers, body: Json): Json | undefined;
}

const after = (prefix: string, parts: string[]): string[] =>
  parts.map((part) => part.trim()).flatMap((part) => (part.startsWith(prefix) ? [part.slice(prefix.length)] : []));
const fieldOf = (body: Json, name: string): Json | undefined => (isObject(body) ? body[name] : undefined);

const SCHEMES: Record<SignatureScheme, Scheme> = {
  github: {
    header: "x-hub-signature-256",
    encoding: "hex",
    read: (value) => ({ signatures: after("sha256=", [value]), prefix: "" }),
    eventId: (headers) => headers.get("x-github-delivery"),
  },
  stripe: {
    header: "stripe-signature",
    encoding: "hex",
    read(value) {
      const [time = ""] = after("t=", value.split(","));
      return { signatures: after("v1=", value.split(",")), prefix: `${time}.`, time };
    },
    eventId: (_headers, body) => fieldOf(body, "id"),
  },
  slack: {
    header: "x-slack-signature",
    encoding: "hex",
    read(value, headers) {
      const time = headers.get("x-slack-request-timestamp") ?? "";
      return { signatures: after("v0=", [value]), prefix: `v0:${time}:`, time };
    },
    eventId: (_headers, body) => fieldOf(body, "event_id") ?? fieldOf(body, "trigger_id"),
  },
  standard: {
    header: "webhook-signature",
    encoding: "base64",
    read(value, headers) {
      const time = headers.get("webhook-timestamp") ?? "";
      return { signatures: after("v1,", value.split(" ")), prefix: `${headers.get("webhook-id")}.${time}.`, time };
    },
    keyOf: (secret) => Buffer.from(secret.replace(/^whsec_/, ""), "base64"),
    eventId: (headers) => headers.get("webhook-id"),
  },
};

export function secretProblem(scheme: SignatureScheme, secret: string): string | undefined {
  return scheme === "standard" && !/^(whsec_)?[A-Za-z0-9+/]{4,}={0,2}$/.test(secret)
    ? "A Standard Webhooks secret is base64, mostly after whsec_."
    : undefined;
}

/** Why a request is not to be believed. The signature is of the bytes as they came. */
export function signatureProblem(
  name: SignatureScheme,
  secret: string,
  headers: Headers,
  bytes: Uint8Array,
): string | undefined {
  const scheme = SCHEMES[name];
  const value = headers.get(scheme.header);
  if (value === null) return `It has no ${scheme.header} header.`;
  const { signatures, prefix, time } = scheme.read(value, headers);
  const right = Buffer.from(
    createHmac("sha256", scheme.keyOf?.(secret) ?? secret)
      .update(prefix)
      .update(bytes)
      .digest(scheme.encoding),
  );
  const given = signatures.map((signature) => Buffer.from(signature));
  if (!given.some((signature) => signature.length === right.length && timingSafeEqual(signature, right)))
    return "Its signature was not made with this webhook's secret.";
  const isFresh = time === undefined || Math.abs(Date.now() / 1000 - Number(time)) <= TOLERANCE_SECONDS;
  return isFresh ? undefined : "It was signed more than five minutes from now.";
}

/** An unsigned webhook knows a vendor by the header that the vendor always sends. */
export function senderOf(headers: Headers): SignatureScheme | undefined {
  if (headers.has("x-github-delivery")) return "github";
  return (["stripe", "slack"] as const).find((name) => headers.has(SCHEMES[name].header));
}

export function eventIdOf(name: SignatureScheme, headers: Headers, body: Json): string | undefined {
  const id = SCHEMES[name].eventId(headers, body);
  return typeof id === "string" && id !== "" ? id : undefined;
}
