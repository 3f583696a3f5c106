export type ErrorCode =
  "invalid" | "rejected" | "not_found" | "conflict" | "forbidden" | "unauthenticated" | "too_large" | "unavailable";

export type KeyPath = readonly (string | number)[];

/** One mistake in some input, and where it is. */
export interface Issue {
  path: KeyPath;
  message: string;
}

/** An error whose message is written for the person who caused it. */
export class SlotworkError extends Error {
  override readonly name = "SlotworkError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly issues: readonly Issue[] = [],
  ) {
    super(message);
  }
}

/** Bundlers can load this module twice in one process, which defeats `instanceof`. */
export function isSlotworkError(error: unknown): error is SlotworkError {
  return error instanceof Error && error.name === "SlotworkError";
}

export function formatPath(keys: KeyPath): string {
  return keys
    .map((key, index) => {
      if (typeof key === "number") return `[${key}]`;
      const spelled = /^[\p{L}\p{N}_$-]+$/u.test(key) ? key : JSON.stringify(key);
      return index === 0 ? spelled : `.${spelled}`;
    })
    .join("");
}

export function formatIssue(issue: Issue): string {
  return issue.path.length > 0 ? `${formatPath(issue.path)}: ${issue.message}` : issue.message;
}

const ISSUES_IN_MESSAGE = 10;

export function invalidInput(issues: readonly Issue[]): SlotworkError {
  const lines = issues.slice(0, ISSUES_IN_MESSAGE).map(formatIssue);
  if (issues.length > ISSUES_IN_MESSAGE) lines.push(`and ${issues.length - ISSUES_IN_MESSAGE} more`);
  return new SlotworkError("invalid", lines.join("\n"), issues);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Throws, for use where a value is expected. */
export function refuse(message: string): never {
  throw new SlotworkError("invalid", message);
}
