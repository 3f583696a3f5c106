import type { Role } from "@slotwork/core/team";
import type { Transaction } from "@slotwork/db/client";

export interface TeamMember {
  userId: string;
  email: string;
  role: Role;
}

/** In the order in which they joined. */
export async function membersOf(client: Transaction, teamId: string): Promise<TeamMember[]> {
  const members = await client.member.findMany({
    where: { teamId },
    include: { user: { select: { email: true } } },
    orderBy: { createdAt: "asc" },
  });
  return members.map(({ userId, user, role }) => ({ userId, email: user.email, role: role as Role }));
}
