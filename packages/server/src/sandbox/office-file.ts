import { MEGABYTE, megabytes, SlotworkError } from "@slotwork/core/common";
import type { Unzipped } from "fflate";
import { unzipSync, zipSync } from "fflate";

const MOST_UNPACKED = 100 * MEGABYTE;

/**
 * A DOCX or XLSX file with only its XML. A small archive can unpack to gigabytes, outside the heap that the sandbox limits.
 * fflate unpacks no more than an entry declares, and the readers' own libraries would.
 */
export function withOnlyXml(data: Uint8Array, rewrite = (parts: Unzipped) => parts): Buffer {
  let bytes = 0;
  const entries = unzipSync(data, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      bytes += originalSize;
      if (bytes > MOST_UNPACKED)
        throw new SlotworkError("too_large", `It unpacks to over ${megabytes(MOST_UNPACKED)}.`);
      return true;
    },
  });
  return Buffer.from(zipSync(rewrite(entries), { level: 0 }));
}
