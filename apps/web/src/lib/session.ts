import type { Right, Role } from "@slotwork/core/team";
import { hasRight } from "@slotwork/core/team";
import { createContext, useContext } from "react";

export interface Session {
  userId: string;
  email: string;
  role: Role;
  teamId: string;
  teams: { id: string; name: string }[];
  origin: string;
  canMail: boolean;
  canCreateTeam: boolean;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

/** Only decides what to show. The server checks the same table. */
export function useCan(right: Right): boolean {
  return hasRight(useSession().role, right);
}
