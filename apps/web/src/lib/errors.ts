import type { Issue } from "@slotwork/core/common";

export type ErrorAt = (...keys: string[]) => string | undefined;

/** Finds the mistakes at or below a key path. */
export function errorFinder(issues: readonly Issue[], ...prefix: string[]): ErrorAt {
  return (...keys) =>
    issues
      .filter((issue) => [...prefix, ...keys].every((key, depth) => issue.path[depth] === key))
      .map(({ message }) => message)
      .join(" ") || undefined;
}
