import { useQuery } from "@tanstack/react-query";
import { usePathname } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { api, queryClient } from "@/lib/api";
import { setSearchParams, useDocumentEvent } from "@/lib/hooks";
import type { Session } from "@/lib/session";
import { useShownPerson } from "@/lib/session";
import { rememberTeam, setTabTeam, TEAM_PARAMETER } from "@/lib/tab-team";

/** Ties this tab to the team that it was opened in, and follows its person's role there. */
export function useTabSession(opened: Session): Session {
  const { teamId, userId } = opened;
  // Before any child asks for anything. On the server, the module is shared by all requests.
  useState(() => typeof window !== "undefined" && setTabTeam(teamId) && queryClient.clear());
  useShownPerson(userId);
  const session = useQuery(api.team.session.queryOptions()).data ?? opened;
  const pathname = usePathname();
  // The router's own effect comes after this one. A history entry that is written before it cannot be gone back to.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each page's address is to name the team.
  useEffect(() => queueMicrotask(() => setSearchParams({ [TEAM_PARAMETER]: teamId })), [teamId, pathname]);
  useEffect(() => rememberTeam(teamId), [teamId]);
  useDocumentEvent("visibilitychange", () => document.hidden || rememberTeam(teamId));
  const shownRole = useRef(opened.role);
  useEffect(() => {
    // Another tab has signed someone else in.
    if (session.userId !== userId) location.reload();
    else if (session.role !== shownRole.current) void queryClient.invalidateQueries();
    shownRole.current = session.role;
  }, [session.userId, session.role, userId]);
  return session.userId === userId ? session : opened;
}
