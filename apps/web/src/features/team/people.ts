import type { Role } from "@slotwork/core/team";
import { groupEntry, hasRight, isAmong, withGroupMembers } from "@slotwork/core/team";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/api";
import { useSession } from "@/lib/session";
import { usePolicy } from "./context-select";

/** What a list of people can be given: these roles, the groups, and the members. */
export function usePeopleChoices(roles: readonly Role[]): string[] {
  const members = useQuery(api.members.list.queryOptions()).data ?? [];
  return [...roles, ...Object.keys(usePolicy()?.groups ?? {}).map(groupEntry), ...members.map(({ email }) => email)];
}

/** Only decides what to show. */
export function useMayEditGraph(owners: readonly string[]): boolean {
  const [session, policy] = [useSession(), usePolicy()];
  return hasRight(session.role, "edit") && isAmong(withGroupMembers(owners, policy?.groups), session);
}
