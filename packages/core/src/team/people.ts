import * as z from "zod";
import { own } from "../common/json.ts";
import type { Role } from "./roles.ts";
import { isAtLeast, ROLES } from "./roles.ts";

export interface Person {
  email: string;
  role: Role;
}

/** Each group's members, by their e-mail addresses. */
export type Groups = Record<string, string[]>;

const GROUP_PREFIX = "group:";
const PLAIN_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,63}$/u;
const MOST_LISTED = 500;

export const plainNameSchema = z
  .string()
  .regex(PLAIN_NAME, "Use up to 64 letters, digits, _, . and -, with no spaces.");
export const groupNameSchema = z.string().trim().toLowerCase().pipe(plainNameSchema);

export const groupEntry = (name: string): string => GROUP_PREFIX + name;

function groupNameOf(entry: string): string | undefined {
  return entry.startsWith(GROUP_PREFIX) ? entry.slice(GROUP_PREFIX.length) : undefined;
}

/** Each entry is a member's e-mail address, a group, or a role, which also covers the stronger ones. */
export const peopleSchema = z
  .array(
    z
      .string()
      .trim()
      .toLowerCase()
      .refine(
        (entry) =>
          ROLES.some((role) => role === entry) ||
          PLAIN_NAME.test(groupNameOf(entry) ?? "") ||
          z.email().safeParse(entry).success,
        `Give an e-mail address, group:<name>, or a role: ${ROLES.join(", ")}.`,
      ),
  )
  .max(MOST_LISTED);

export const groupSchema = z.object({
  name: groupNameSchema,
  members: z.array(z.string().trim().toLowerCase().pipe(z.email("Give a member's e-mail address."))).max(10_000),
});

/** A group's own entry stays, so that an empty or deleted group means nobody, and not everyone. */
export function withGroupMembers(people: readonly string[] = [], groups: Groups = {}): string[] {
  return [...new Set(people.flatMap((entry) => [entry, ...(own(groups, groupNameOf(entry) ?? "") ?? [])]))];
}

export function unknownGroups(people: readonly string[] = [], groups: Groups = {}): string[] {
  return people.flatMap((entry) => groupNameOf(entry) ?? []).filter((name) => !own(groups, name));
}

/** For a list that has its groups' members in it. */
export function isListed(people: readonly string[] = [], person: Person): boolean {
  return people.includes(person.email) || ROLES.some((role) => people.includes(role) && isAtLeast(person.role, role));
}

/** The same, where an empty list means everyone. */
export function isAmong(people: readonly string[] | undefined, person: Person): boolean {
  return !people?.length || isListed(people, person);
}
