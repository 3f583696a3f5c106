// Parts of input that several procedures take.

import { LIMITS } from "@slotwork/core/common";
import { storable } from "@slotwork/db/client";
import * as z from "zod";

/** Text that goes into a query as it is. */
export const keyText = z.string().max(300).transform(storable);
export const byId = z.object({ id: keyText });
/** The revision that a change was made on. If the thing has changed since, nothing is done. */
export const onRevision = { revision: z.int32().min(0).optional() };
/** The default context that a start which names none was made with in view. `null` is none. */
export const onDefaultContext = { defaultContext: keyText.nullish() };
export const versionSchema = z.union([z.number().int().positive(), z.literal("draft")], {
  error: 'Give a version\'s number, or "draft".',
});

export const pageSchema = z.object({ limit: z.int32().min(1).optional(), offset: z.int32().min(0).optional() });

/** Null is all of them. */
export const operationNames = z.array(z.string().max(200)).max(LIMITS.connectionTools).nullable();
