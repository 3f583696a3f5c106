import { SlotworkError } from "./errors.ts";

/** The text of a file, without its byte order mark. Bytes that are not UTF-8 are refused, never replaced. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new SlotworkError(
      "invalid",
      'This is not text in UTF-8. Save it with that encoding (in Excel, as "CSV UTF-8").',
    );
  }
}
