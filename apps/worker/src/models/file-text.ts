import { isUtf8 } from "node:buffer";
import { isSlotworkError, LIMITS, MEGABYTE, megabytes } from "@slotwork/core/common";
import type { FileRef } from "@slotwork/core/parameter";
import type { DocumentText } from "@slotwork/server/sandbox";
import { inSandbox, isDocumentType, TooCostly } from "@slotwork/server/sandbox";
import { Shares } from "@slotwork/server/sharing";
import { LRUCache } from "lru-cache";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { readFileOf } from "../services/outside-caller.ts";
import { ModelError } from "./model-error.ts";

const TEXT_FILE = /^(text\/|application\/(json|xml)$)/;

/** A document waits here for the sandbox, so that it is not in memory meanwhile. */
const extractions = new Shares({ each: 1, all: 4 });

/** Files never change, and each turn of a conversation sends them again. */
const extracted = new LRUCache<string, DocumentText, () => Promise<DocumentText>>({
  maxSize: 16 * MEGABYTE,
  sizeCalculation: ({ text }) => text.length + 1,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: extract }) => extract(),
});

/** A document's extracted text, or a text file's own. Nothing for any other file. */
export async function textOfFile(outside: OutsideCaller, file: FileRef): Promise<DocumentText | undefined> {
  const { id, name, mediaType } = file;
  const { teamId } = outside.config;
  if (isDocumentType(mediaType)) {
    const context = (): Promise<DocumentText> =>
      extractions.use(teamId, 1, async () =>
        inSandbox(teamId, "documentText", mediaType, await readFileOf(outside, file)),
      );
    return extracted.forceFetch(`${teamId} ${id}`, { context }).catch((error: unknown) => {
      if (!(error instanceof TooCostly) && !isSlotworkError(error)) throw error;
      throw new ModelError(
        `The text of "${name}" could not be read. ${error instanceof TooCostly ? `It takes over ${error.message}.` : error.message}`,
        "Give it another file, and start a new run. A scan needs a model that takes the PDF itself.",
        { isLimit: error instanceof TooCostly || error.code === "too_large" },
      );
    });
  }
  const data = TEXT_FILE.test(mediaType) ? await readFileOf(outside, file) : undefined;
  if (!data || !isUtf8(data)) return undefined;
  if (data.length > LIMITS.textBytes)
    throw new ModelError(
      `The text file "${name}" is over ${megabytes(LIMITS.textBytes)}, the limit for one text.`,
      "Give it a shorter file, and start a new run.",
      { isLimit: true },
    );
  return { text: data.toString("utf8") };
}
