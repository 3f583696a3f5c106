import type { Role } from "@slotwork/core/team";
import type { Caller } from "@slotwork/core/visibility";

/** Who is acting, and in which team. Every query takes its team from here. */
export interface Actor {
  teamId: string;
  userId: string;
  email: string;
  role: Role;
  apiKeyId?: string;
  /** The context that the key is bound to. */
  context?: string;
}

export function callerOf({ userId, email }: Actor): Caller {
  return { id: userId, email };
}
