import type { Right, Role } from "@slotwork/core/team";
import { hasRight } from "@slotwork/core/team";
import { createContext, useContext, useState } from "react";
import { setTabPerson } from "./tab-team";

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

/** Whether this person has had the right while the page was open. A form that they began stays, and its save is refused. */
export function useCould(right: Right): boolean {
  const can = useCan(right);
  const [could, setCould] = useState(can);
  if (can && !could) setCould(true);
  return could;
}

/** Makes this tab's requests name the person whom it shows. On the server, the module is shared by all requests. */
export function useShownPerson(userId: string): void {
  if (typeof window !== "undefined") setTabPerson(userId);
}
