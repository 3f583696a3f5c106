import { distance } from "fastest-levenshtein";
import * as z from "zod";
import type { Issue } from "./errors.ts";
import { invalidInput } from "./errors.ts";

/** A sentence that suggests the nearest candidate, with a leading space, or nothing. */
export function didYouMean(given: string, candidates: Iterable<string>): string {
  let best: { candidate: string; edits: number } | undefined;
  for (const candidate of candidates) {
    const edits = distance(given.slice(0, 200).toLowerCase(), candidate.toLowerCase());
    if (!best || edits < best.edits) best = { candidate, edits };
  }
  return best && best.edits <= Math.max(2, Math.floor(given.length / 4)) ? ` Did you mean "${best.candidate}"?` : "";
}

/** An object that refuses unknown keys and suggests the key that was meant. */
export function closedObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== "unrecognized_keys") return undefined;
      const [key = ""] = issue.keys;
      return `Unknown key "${key}".${didYouMean(key, Object.keys(shape)) || ` The keys here are: ${Object.keys(shape).join(", ")}.`}`;
    },
  }) as z.ZodObject<Shape, z.core.$strict>;
}

export function issuesOf(error: z.ZodError): Issue[] {
  return error.issues.map((issue) => ({
    path: [
      ...issue.path.map((key) => (typeof key === "symbol" ? String(key) : key)),
      ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : []),
    ],
    message: issue.message,
  }));
}

export function parseWith<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (!result.success) throw invalidInput(issuesOf(result.error));
  return result.data;
}
