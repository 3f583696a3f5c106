import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { SlotworkError } from "@slotwork/core/common";

const CIPHER = "aes-256-gcm";

export const UNREADABLE_SECRET =
  "The connection's secret was stored under another SLOTWORK_SECRET or secrets.json. Restore that, or enter the secret again.";

/** One operator's secret yields a separate key for each use. */
export function deriveKey(secretKey: string, use: "connections" | "sessions"): Buffer {
  return Buffer.from(hkdfSync("sha256", secretKey, "slotwork", use, 32));
}

/** The team's id is authenticated with the text, so a sealed value copied to another team does not open. */
export function seal(secretKey: string, teamId: string, text: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, deriveKey(secretKey, "connections"), nonce).setAAD(Buffer.from(teamId));
  const encrypted = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return ["v1", ...[nonce, cipher.getAuthTag(), encrypted].map((bytes) => bytes.toString("base64url"))].join(".");
}

export function unseal(secretKey: string, teamId: string, sealed: string): string {
  const [nonce, tag, encrypted] = sealed
    .split(".")
    .slice(1)
    .map((part) => Buffer.from(part, "base64url")) as [Buffer, Buffer, Buffer];
  try {
    const decipher = createDecipheriv(CIPHER, deriveKey(secretKey, "connections"), nonce, { authTagLength: 16 })
      .setAAD(Buffer.from(teamId))
      .setAuthTag(tag);
    return Buffer.concat([decipher.update(encrypted), decipher.final()]).toString("utf8");
  } catch {
    throw new SlotworkError("invalid", UNREADABLE_SECRET);
  }
}

export function canUnseal(secretKey: string, teamId: string, sealed: string): boolean {
  try {
    unseal(secretKey, teamId, sealed);
    return true;
  } catch {
    return false;
  }
}
