import { createTabStore } from "@/lib/tab-store";

/** The team that a sign-up in this tab asked for, until it is made. A lost reply can leave an account without it. */
export const [unmadeTeam, setUnmadeTeam] = createTabStore<{ email?: string; name?: string }>(
  "slotwork unmade team",
  {},
);
