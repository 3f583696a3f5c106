import { SlotworkError } from "../common/errors.ts";

/** Weakest first. Each role has the rights of those before it. */
export const ROLES = ["viewer", "runner", "editor", "admin", "owner"] as const;
export type Role = (typeof ROLES)[number];

/** The weakest role that has each right. */
const RIGHTS = {
  view: "viewer",
  run: "runner",
  edit: "editor",
  administer: "admin",
} as const satisfies Record<string, Role>;
export type Right = keyof typeof RIGHTS;

export function isAtLeast(role: Role, other: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(other);
}

export function hasRight(role: Role, right: Right): boolean {
  return isAtLeast(role, RIGHTS[right]);
}

export function missingRight(right: Right, action = "do this"): string {
  return `You need the ${RIGHTS[right]} role or a stronger one to ${action}.`;
}

export function requireRight(role: Role, right: Right, action?: string): void {
  if (!hasRight(role, right)) throw new SlotworkError("forbidden", missingRight(right, action));
}
