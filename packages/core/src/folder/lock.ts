import * as z from "zod";
import { parseJson } from "../common/parse-json.ts";
import { parseWith } from "../common/parse-with.ts";
import { canonicalText } from "../parameter/canonical-text.ts";
import type { FolderFiles } from "./team-folder.ts";
import { errorAt } from "./team-folder.ts";

export const LOCK_FILE = ".slotwork.lock";

/** A digest of each thing that a team had. */
export type Digests = Record<string, string>;

/** By team id: what that team had when the folder was last pulled from it or applied to it. */
export type Lock = Record<string, Digests>;

export function splitLock({ [LOCK_FILE]: text = "{}", ...files }: FolderFiles): { lock: Lock; files: FolderFiles } {
  try {
    return { files, lock: parseWith(z.record(z.string(), z.record(z.string(), z.string())), parseJson(text)) };
  } catch (error) {
    throw errorAt(LOCK_FILE, error);
  }
}

export const printLock = (lock: Lock): string => `${JSON.stringify(JSON.parse(canonicalText(lock)), null, 2)}\n`;
